// Another operator, other brackets, or an operand less.
import type { AnyNode } from 'acorn';
import { isTest, isValue, withoutBrackets } from '../code/roles';
import { isList, type Editor, type Rule } from './edit';

/** For each operator, what may have been meant, and how rare that slip is. */
const MEANT: Record<string, Record<string, number>> = {
  '<': { '<=': 0.5, '>': 1, '>=': 2, '===': 3, '!==': 3 },
  '<=': { '<': 0, '>=': 1.5, '>': 2, '===': 3 },
  '>': { '>=': 0.5, '<': 1, '<=': 2, '===': 3, '!==': 3 },
  '>=': { '>': 0, '<=': 1.5, '<': 2, '===': 3 },
  '===': { '!==': 1, '<=': 2.5, '>=': 2.5, '<': 3, '>': 3 },
  '!==': { '===': 1, '<': 2.5, '>': 2.5 },
  '==': { '!=': 1, '===': 2, '<=': 2.5, '>=': 2.5 },
  '!=': { '==': 1, '!==': 2 },
  '+': { '-': 1, '*': 2, '/': 3 },
  '-': { '+': 1, '*': 3, '/': 2.5 },
  '*': { '/': 1.5, '+': 2, '**': 1.5, '-': 3 },
  '/': { '*': 1.5, '-': 3, '%': 3 },
  '%': { '/': 2 },
  '^': { '**': 0 },
  '**': { '*': 2.5 },
  '&&': { '||': 0.5 },
  '||': { '&&': 0.5, '??': 1 },
  '??': { '||': 1 },
  '=': { '+=': 1, '-=': 3, '||=': 2, '&&=': 2, '*=': 3.5, '/=': 3.5, '??=': 3.5 },
  '+=': { '=': 1.5, '-=': 1.5, '*=': 3 },
  '-=': { '+=': 1.5, '=': 3 },
  '*=': { '+=': 1.5, '/=': 1.5 },
  '/=': { '*=': 1.5 },
};

const ARITHMETIC = /^(\+|-|\*|\/|\*\*|\^)$/;

type Operation = Extract<AnyNode, { type: 'BinaryExpression' | 'LogicalExpression' }>;

const isOperation = (node: AnyNode): node is Operation =>
  node.type === 'BinaryExpression' || node.type === 'LogicalExpression';

/** `a - b / c` for `(a - b) / c`, and the other way round. */
function regroup(node: Operation, { replace, operand }: Editor): void {
  const [left, right] = [node.left, node.right].map(withoutBrackets);
  const { operator } = node;
  if (isOperation(left)) {
    const [a, b, c] = [left.left, left.right, node.right].map(operand);
    replace(1, node, `${a} ${left.operator} (${b} ${operator} ${c})`);
    replace(1.5, node, `(${a} ${operator} ${c}) ${left.operator} ${b}`);
  }
  if (isOperation(right)) {
    const [a, b, c] = [node.left, right.left, right.right].map(operand);
    replace(1, node, `(${a} ${operator} ${b}) ${right.operator} ${c}`);
  }
}

/** `f(a) / b` for `f(a / b)`, and `f(a) - f(b)` for `f(a - b)`. */
function intoCall(node: Operation, { replace, operand, code }: Editor): void {
  const { left, right, operator } = node;
  if (left.type !== 'CallExpression' || left.arguments.length !== 1) return;
  const callee = code.textOf(left.callee);
  const isSame = right.type === 'CallExpression' && code.textOf(right.callee) === callee;
  const [a, b] = [left.arguments[0], isSame ? right.arguments[0] : right];
  if (!b || a.type === 'SpreadElement' || b.type === 'SpreadElement') return;
  replace(1.5, node, `${callee}(${operand(a)} ${operator} ${operand(b)})`);
}

function operation(node: Operation, editor: Editor): void {
  const { replace, operand, code, kindOf } = editor;
  const { operator } = node;
  if (node.left.type === 'PrivateIdentifier') return;
  const [left, right] = [operand(node.left), operand(node.right)];
  for (const [other, rarity] of Object.entries(MEANT[operator] ?? {})) {
    // Only the operator changes, so that the place is its line.
    const isPlain = node.type === 'BinaryExpression' && !ARITHMETIC.test(operator);
    const between = code.text.slice(node.left.end, node.right.start).replace(operator, other);
    const [a, b] = isPlain ? [node.left, node.right].map(code.textOf) : [left, right];
    replace(rarity, node, a + between + b);
  }
  if (/^(-|\/|\*\*)$/.test(operator)) replace(1, node, `${right} ${operator} ${left}`);
  if (ARITHMETIC.test(operator) || node.type === 'LogicalExpression') {
    replace(node.right.type === 'Literal' ? 1 : 2, node, code.textOf(node.left));
    replace(node.left.type === 'Literal' ? 1.5 : 2.5, node, code.textOf(node.right));
    regroup(node, editor);
    intoCall(node, editor);
  }
  if (/^[!=]==?$/.test(operator) && isList(kindOf(node.left))) {
    replace(0.5, node, `JSON.stringify(${left}) ${operator} JSON.stringify(${right})`);
  }
  if (/^[!=]==?$/.test(operator) && right === 'NaN') {
    replace(0, node, `${operator[0] === '!' ? '!' : ''}Number.isNaN(${left})`);
  }
  if (operator === '+') replace(3.5, node, `${left} + ',' + ${right}`);
}

export const operators: Rule = (node, editor) => {
  const { replace, operand, code } = editor;
  if (!isValue(code, node)) return;
  if (isOperation(node)) operation(node, editor);
  if (node.type === 'AssignmentExpression' && !node.left.type.endsWith('Pattern')) {
    const [left, right] = [code.textOf(node.left), code.textOf(node.right)];
    for (const [other, rarity] of Object.entries(MEANT[node.operator] ?? {})) {
      replace(rarity, node, `${left} ${other} ${right}`);
    }
    if (isTest(code, node)) replace(0, node, `${left} === ${operand(node.right)}`);
    replace(
      2.5,
      node,
      ...['min', 'max'].map((pick) => `${left} = Math.${pick}(${left}, ${right})`),
    );
    if (node.operator === '+=') replace(2.5, node, `${left}++`);
  }
  if (node.type === 'UpdateExpression') {
    const name = code.textOf(node.argument);
    replace(1.5, node, name + (node.operator === '++' ? '--' : '++'));
    replace(2, node, node.prefix ? name + node.operator : node.operator + name);
  }
  if (node.type === 'UnaryExpression' && /^[!-]$/.test(node.operator)) {
    replace(1, node, code.textOf(node.argument));
  }
  if (node.type === 'ConditionalExpression') {
    replace(2.5, node, code.textOf(node.consequent), code.textOf(node.alternate));
  }
  if (editor.kindOf(node) === 'boolean' && node.type !== 'Literal') {
    replace(2, node, `!${operand(node)}`);
  }
};
