// Another function, method or field, other arguments, a call less or a call more.
import type { AnyNode, CallExpression, MemberExpression, NewExpression } from 'acorn';
import { isFunction } from '../../sandbox/syntax-tree';
import { isShorthand, isValue, methodOf } from '../code/roles';
import { fieldsOf, isList, type Editor, type Rule } from './edit';

/** Names that people take for one another. */
const LOOK_ALIKES = [
  'min max',
  'floor ceil round',
  'sqrt abs log exp',
  'log log10 log2',
  'some every',
  'slice splice',
  'splice toSpliced',
  'sort toSorted',
  'reverse toReversed',
  'push unshift',
  'pop shift',
  'indexOf lastIndexOf includes',
  'find findIndex findLastIndex filter',
  'map flatMap forEach filter',
  'keys values entries',
  'length size',
  'has get',
].map((group) => group.split(' '));

function member(node: MemberExpression, { replace, code, kindOf, fields }: Editor): void {
  if (node.computed || node.property.type !== 'Identifier') return;
  const { name } = node.property;
  const groups = LOOK_ALIKES.filter((group) => group.includes(name));
  replace(1, node.property, ...groups.flat());
  replace(1.5, node.property, ...fieldsOf(kindOf(node.object)));
  if (isValue(code, node) && !kindOf(node)) replace(2, node.property, 'length', ...fields);
}

function argumentLists(node: CallExpression | NewExpression, editor: Editor): void {
  const { replace, code, namesAt, kindOf, numbers } = editor;
  const args = node.arguments.map(code.textOf);
  const head = code.text.slice(node.start, node.callee.end);
  const offer = (rarity: number, list: string[]): void =>
    replace(rarity, node, `${head}(${list.join(', ')})`);
  const method = methodOf(node);

  for (const [i, argument] of node.arguments.entries()) {
    offer(i === args.length - 1 ? 2 : 3, args.toSpliced(i, 1));
    for (let j = i + 1; j < args.length; j++) offer(1, args.with(i, args[j]).with(j, args[i]));
    if (argument.type === 'SpreadElement') offer(1.5, args.with(i, code.textOf(argument.argument)));
    else if (isList(kindOf(argument))) offer(1.5, args.with(i, `...${args[i]}`));
  }
  if (method === 'sort' || method === 'toSorted') {
    offer(args.length === 0 ? 0 : 2, ['(a, b) => a - b']);
    return offer(2.5, ['(a, b) => b - a']);
  }
  if (method === 'fill' && args.length === 1 && node.arguments[0].type !== 'SpreadElement') {
    replace(1, node, `${head}(0).map(() => (${args[0]}))`);
  }
  const isBuiltIn = method !== undefined && !/^(reduce|slice|splice|min|max|from)$/.test(method);
  if (isBuiltIn) return;
  offer(method === 'reduce' ? 0 : 3, [...args, '0']);
  for (const number of new Set([1, ...numbers])) offer(3, [...args, `${number}`]);
  for (const { text, kind, rarity } of namesAt(node)) {
    if (kind !== 'function' || rarity < 0 || text === 'random') offer(3 + rarity, [...args, text]);
  }
}

function call(node: CallExpression, editor: Editor): void {
  const { replace, code, namesAt, operand } = editor;
  const { callee } = node;
  const functions = namesAt(node).filter(({ kind }) => kind === 'function');
  const rest = code.text.slice(callee.end, node.end);
  const isOfMath = code.textOf(callee).startsWith('Math.');
  if (callee.type === 'Identifier' || isOfMath) {
    for (const { text, rarity } of functions) replace(2 + rarity, node, text + rest);
    for (const each of node.arguments.filter(({ type }) => type !== 'SpreadElement')) {
      replace(node.arguments.length === 1 ? 1.5 : 2.5, node, code.textOf(each));
    }
    const [only, ...more] = node.arguments;
    if (only && more.length === 0 && only.type !== 'SpreadElement') {
      replace(3, node, ...['min', 'max'].map((pick) => `Math.${pick}(...${operand(only)})`));
    }
    if (only?.type === 'SpreadElement') {
      for (const { text } of functions) replace(3, node, `${text}(${code.textOf(only.argument)})`);
    }
    // `f(a / b)` for `f(a) / b`.
    if (only?.type === 'BinaryExpression' && more.length === 0) {
      const [name, a, b] = [code.textOf(callee), code.textOf(only.left), operand(only.right)];
      replace(2, node, `${name}(${a}) ${only.operator} ${b}`);
    }
  } else if (callee.type === 'MemberExpression' && callee.object.type !== 'Super') {
    const line = code.lineAt(callee.property.start);
    const edit = { start: callee.object.end, end: node.end, text: '', node, rarity: 2 };
    editor.offer({ ...edit, line, endLine: line });
  }
}

/** A value that should have gone through one of the functions in sight. */
function missingCall(node: AnyNode, { replace, code, namesAt, kindOf, arityOf }: Editor): void {
  const kind = kindOf(node);
  if (kind !== 'number' && !isList(kind)) return;
  const names = namesAt(node);
  const text = code.textOf(node);
  const seconds = names.filter((name) => name.kind?.endsWith('}'));
  for (const fn of names.filter((name) => name.kind === 'function')) {
    const arity = arityOf(fn.variable);
    if (arity === 1) replace(3.5 + fn.rarity, node, `${fn.text}(${text})`);
    if (arity !== 2 || !isList(kind)) continue;
    for (const second of seconds)
      replace(2.5 + second.rarity, node, `${fn.text}(${text}, ${second.text})`);
  }
}

export const calls: Rule = (node, editor) => {
  const { code, replace } = editor;
  if (node.type === 'MemberExpression') member(node, editor);
  if (!isValue(code, node) && !isShorthand(code, node)) return;
  if (node.type === 'CallExpression' || node.type === 'NewExpression') {
    const isPlain = node.callee.type !== 'Super' && node.callee.end < node.end;
    if (isPlain) argumentLists(node, editor);
  }
  if (node.type === 'CallExpression' && node.callee.type !== 'Super') call(node, editor);
  if (node.type === 'NewExpression' && /\dArray$/.test(code.textOf(node.callee))) {
    replace(1, node.callee, 'Float64Array');
  }
  if (isFunction(node) && node.params.length > 1) {
    const [a, b] = node.params;
    const text = `${code.textOf(b)}, ${code.textOf(a)}`;
    const line = code.lineAt(a.start);
    const edit = { start: a.start, end: b.end, text, node, rarity: 1.5, line, endLine: line };
    if (b.type !== 'RestElement') editor.offer(edit);
  }
  if (code.parentOf(node).type !== 'ExpressionStatement') missingCall(node, editor);
};
