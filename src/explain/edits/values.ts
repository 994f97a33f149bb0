// Another constant, name or index, or one more step of work on a value.
import type { AnyNode } from 'acorn';
import { isFunction } from '../../sandbox/syntax-tree';
import { isChangeable } from '../code/code';
import { isShorthand, isTarget, isTest, isValue } from '../code/roles';
import { entryOf, fieldsOf, isLike, isList, type Editor, type Rule } from './edit';

const CONSTANT = /^-?([\d.]+(e-?\d+)?|Infinity|Number\.[A-Z_]+)$/;

function constants(node: AnyNode, { replace, code, numbers, fields, kindOf }: Editor): void {
  const text = code.textOf(node);
  if (CONSTANT.test(text)) {
    const value = Number(text);
    if (Number.isInteger(value)) replace(1, node, `${value + 1}`, `${value - 1}`);
    replace(1.5, node, '0', '1', 'Infinity', '-Infinity');
    replace(2, node, ...numbers.map(String));
    replace(2.5, node, '-1', '2', '0.5', '1e-20');
  } else if (text === 'true' || text === 'false') {
    replace(1, node, `${text === 'false'}`);
  } else if (node.type === 'Literal' && typeof node.value === 'string') {
    replace(2, node, ...fields.map((field) => `'${field}'`));
  } else if (kindOf(node) === 'number') {
    replace(4, node, '0', '1');
  } else if (kindOf(node) === 'boolean') {
    replace(3.5, node, 'true', 'false');
  }
}

/** Something else that is in sight. */
function others(node: AnyNode, { replace, code, kindOf, namesAt, termsAt }: Editor): void {
  const kind = kindOf(node);
  const isName = node.type === 'Identifier' && !CONSTANT.test(node.name);
  const isSmall = isName || CONSTANT.test(code.textOf(node)) || /^(Member|Literal)/.test(node.type);
  for (const term of isSmall ? termsAt(node) : namesAt(node)) {
    if (term.kind === 'function' && kind !== 'function') continue;
    const isSame = isLike(term.kind, kind);
    const isTermName = term.text === term.variable.name;
    if (!isSame && !(isName && isTermName)) continue;
    const rarity = isName ? 1.5 : isSmall ? 2.25 : 3;
    replace(rarity + term.rarity + (isSame ? 0 : 2), node, term.text);
    if (isName && isTermName && kind === 'number' && isSame)
      replace(rarity + 1, node, `${term.text} + 1`);
  }
  if (node.type === 'ArrayExpression' && node.elements.length === 0) {
    for (const { text, kind: other, rarity } of termsAt(node)) {
      if (isList(other)) replace(2.5 + rarity, node, `[${text}]`, `[...${text}]`);
    }
  }
}

/** One step further into a list or an object, or one step less. */
function depth(node: AnyNode, { replace, code, kindOf, namesAt, operand }: Editor): void {
  const kind = kindOf(node);
  const indices = namesAt(node).filter((name) => name.kind === 'number');
  if (isList(kind)) {
    replace(2.5, node, `${operand(node)}[0]`, `${operand(node)}.length`);
    for (const { text, rarity } of indices)
      replace(2.5 + rarity, node, `${operand(node)}[${text}]`);
    replace(3.5, node, `[${code.textOf(node)}]`, `${operand(node)}.flat()`);
  }
  replace(2, node, ...fieldsOf(kind).map((field) => `${operand(node)}.${field}`));
  if (kind === 'function' && node.type === 'Identifier') replace(1, node, `${node.name}()`);
  if (node.type === 'ArrayExpression' && node.elements.length === 1) {
    const [only] = node.elements;
    if (only) replace(2.5, node, code.textOf(only.type === 'SpreadElement' ? only.argument : only));
  }
  if (node.type !== 'MemberExpression' || !node.computed || node.object.type === 'Super') return;
  const { object, property } = node;
  replace(2.5, node, code.textOf(object), code.textOf(property));
  if (object.type === 'MemberExpression' && object.computed) {
    const [list, row, column] = [object.object, object.property, property].map(code.textOf);
    replace(1, node, `${list}[${column}][${row}]`);
    replace(0.5, node, `${list}[${row}]?.[${column}]`);
  }
  if (kindOf(object) === 'number[]') {
    replace(3, node, `${code.textOf(object)}.indexOf(${code.textOf(property)})`);
  }
}

/** A number that is only a part of what it should be. */
function arithmetic(node: AnyNode, editor: Editor): void {
  const { replace, code, operand, termsAt } = editor;
  const [text, x] = [code.textOf(node), operand(node)];
  const parent = code.parentOf(node);
  const isCount = text.endsWith('.length') || /^(Member|Return)|^Binary/.test(parent.type);
  replace(isCount ? 2 : 2.75, node, `${x} + 1`, `${x} - 1`);
  const isWhole = node.type === 'CallExpression' || parent.type !== 'BinaryExpression';
  const rarity = (node.type === 'Identifier' ? 3 : 2.25) + (isWhole ? 0 : 0.5);
  replace(rarity, node, `Math.sqrt(${text})`, `${x} ** 2`, `Math.abs(${text})`);
  replace(
    rarity + 0.5,
    node,
    `${x} || 1`,
    `${x} || 0`,
    `Math.floor(${text})`,
    `${x} / 2`,
    `1 - ${x}`,
  );
  replace(rarity + 1, node, `-${x}`, `${x} * 2`, `Math.log(${text})`, `Math.max(0, ${text})`);
  for (const term of text.endsWith('.length') ? termsAt(node) : []) {
    if (term.text.endsWith('.length') && term.text !== text)
      replace(
        0.5 + term.rarity,
        node,
        ...['max', 'min'].map((pick) => `Math.${pick}(${text}, ${term.text})`),
      );
  }
  if (!isWhole && node.type === 'Identifier') return;
  for (const term of termsAt(node).filter(({ kind }) => kind === 'number')) {
    const others = ['/', '*', '-', '+'].map((operator) => `${x} ${operator} ${term.text}`);
    replace(rarity + 1 + term.rarity, node, ...others);
  }
}

/** A list that lacks a copy, an order or its first values. */
function lists(node: AnyNode, kind: string, { replace, code, operand, termsAt }: Editor): void {
  const [text, list] = [code.textOf(node), operand(node)];
  // A copy can be made anywhere on the way, but is most at home where the list gets a new name.
  const isNamed = /^(VariableDeclarator|AssignmentExpression)$/.test(code.parentOf(node).type);
  if (node.type !== 'ArrayExpression') replace(isNamed ? 0.75 : 1.5, node, `[...${text}]`);
  if (entryOf(kind) !== 'number') replace(isNamed ? 1 : 2, node, `structuredClone(${text})`);
  if (node.type === 'NewExpression' || /^Array\(/.test(text)) replace(0.5, node, `${list}.fill(0)`);
  replace(3.5, node, `${list}.toReversed()`, `${list}.slice(1)`, `${list}.slice(0, -1)`);
  if (isList(entryOf(kind))) return;
  const order = entryOf(kind) === 'string' ? '' : '(a, b) => a - b';
  replace(isNamed ? 2 : 2.75, node, `${list}.toSorted(${order})`, `[...new Set(${text})]`);
  if (entryOf(kind) !== 'number') return;
  replace(isNamed ? 3 : 3.5, node, ...['log', 'sqrt'].map((fn) => `${list}.map(Math.${fn})`));
  replace(3.5, node, `${list}.map(() => 0)`);
  for (const term of termsAt(node).filter(
    (each) => each.kind === 'number' && !each.text.endsWith('.length'),
  )) {
    replace(2.5 + term.rarity, node, `${list}.filter((entry) => entry !== ${term.text})`);
  }
}

/** A test that takes 0 or an empty list for something else. */
function truth(node: AnyNode, { replace, kindOf, operand }: Editor): void {
  if (kindOf(node) === 'boolean') return;
  const x = operand(node);
  replace(1, node, isList(kindOf(node)) ? `${x}.length` : `${x} !== undefined`, `${x} !== null`);
}

export const values: Rule = (node, editor) => {
  const { code, kindOf, replace } = editor;
  if (node.type === 'Identifier' && isTarget(code, node)) {
    for (const { text, kind, variable, rarity } of editor.namesAt(node)) {
      if (isChangeable(variable) && isLike(kind, kindOf(node))) replace(2 + rarity, node, text);
    }
  }
  if (!isValue(code, node) && !isShorthand(code, node)) return;
  const parent = code.parentOf(node);
  const isUnused =
    parent.type === 'ExpressionStatement' || ('update' in parent && parent.update === node);
  const isGlobal =
    node.type === 'Identifier' && /^(Math|Number|Array|Object|JSON)$/.test(node.name);
  const isPartOfConstant = parent.type === 'UnaryExpression' && CONSTANT.test(code.textOf(parent));
  if (isUnused || isGlobal || isPartOfConstant || isFunction(node)) return;
  if (node.type === 'ParenthesizedExpression') return;

  const kind = kindOf(node);
  constants(node, editor);
  others(node, editor);
  if (node.type === 'Literal' || CONSTANT.test(code.textOf(node))) return;
  depth(node, editor);
  if (kind === 'number') arithmetic(node, editor);
  if (kind === 'string') replace(2, node, `Number(${code.textOf(node)})`);
  if (isList(kind)) lists(node, kind, editor);
  if (isTest(code, node)) truth(node, editor);
  if (node.type === 'MemberExpression' || !kind) replace(2.5, node, `${editor.operand(node)} ?? 0`);
};
