// The part that a node plays in its parent.
import type { AnyNode } from 'acorn';
import { isFunction } from '../../sandbox/syntax-tree';
import type { Code } from './code';

/** By the parent's type: its fields that hold a value. */
const VALUE_FIELDS: Partial<Record<AnyNode['type'], string[]>> = {
  ArrayExpression: ['elements'],
  ArrowFunctionExpression: ['body'],
  AssignmentExpression: ['right'],
  AssignmentPattern: ['right'],
  BinaryExpression: ['left', 'right'],
  CallExpression: ['arguments'],
  ConditionalExpression: ['test', 'consequent', 'alternate'],
  DoWhileStatement: ['test'],
  ExpressionStatement: ['expression'],
  ForInStatement: ['right'],
  ForOfStatement: ['right'],
  ForStatement: ['init', 'test', 'update'],
  IfStatement: ['test'],
  LogicalExpression: ['left', 'right'],
  MemberExpression: ['object', 'property'],
  NewExpression: ['arguments'],
  ParenthesizedExpression: ['expression'],
  Property: ['value'],
  PropertyDefinition: ['value'],
  ReturnStatement: ['argument'],
  SequenceExpression: ['expressions'],
  SpreadElement: ['argument'],
  SwitchStatement: ['discriminant'],
  TemplateLiteral: ['expressions'],
  UnaryExpression: ['argument'],
  VariableDeclarator: ['init'],
  WhileStatement: ['test'],
  YieldExpression: ['argument'],
};

const NO_VALUE = /Statement$|Declaration$|^(SpreadElement|Super|PrivateIdentifier)$/;

/** Whether a node lies on the way from `a` to `d` in `a?.b.c(x).d`. Brackets would cut that short. */
function isInChain(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  if (parent.type === 'ChainExpression') return true;
  const leadsOn = /^(Member|Call)Expression$/.test(parent.type) && parent.start === node.start;
  return leadsOn && isInChain(code, parent);
}

/** Whether a node is only worked out, so that any expression in brackets could stand in its place. */
export function isValue(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  if (!parent || NO_VALUE.test(node.type) || isInChain(code, node)) return false;
  const isIn = (field: string): boolean =>
    [parent[field as never] as unknown].flat().includes(node);
  if (!VALUE_FIELDS[parent.type]?.some(isIn)) return false;
  switch (parent.type) {
    case 'MemberExpression':
      return parent.computed || node === parent.object;
    case 'ParenthesizedExpression':
      return isValue(code, parent);
    case 'UnaryExpression':
      return parent.operator !== 'typeof' && parent.operator !== 'delete';
    case 'ExpressionStatement':
      return !('directive' in parent);
    case 'Property':
      return (
        code.parentOf(parent).type === 'ObjectExpression' &&
        !(parent.shorthand || parent.method || parent.kind !== 'init')
      );
    default:
      return true;
  }
}

/** The `a` of `{ a }`. */
export function isShorthand(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  if (parent?.type !== 'Property' || !parent.shorthand || parent.value !== node) return false;
  return code.parentOf(parent).type === 'ObjectExpression';
}

/** What an assignment or a `++` writes to. */
export function isTarget(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  if (parent?.type === 'UpdateExpression') return true;
  return parent?.type === 'AssignmentExpression' && parent.left === node;
}

/** Whether only the truth of a node matters. */
export function isTest(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  if (/^(Logical|Parenthesized)Expression$/.test(parent.type)) return isTest(code, parent);
  if (parent.type === 'UnaryExpression') return parent.operator === '!';
  return 'test' in parent && parent.test === node;
}

/** A function that is written into a call, as with `map`. */
export const isCallback = (code: Code, node: AnyNode): boolean =>
  isFunction(node) && code.parentOf(node).type === 'CallExpression' && isValue(code, node);

/** The `sort` of `list.sort()`. */
export function methodOf(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { property, computed } = node.callee;
  return !computed && property.type === 'Identifier' ? property.name : undefined;
}

export const withoutBrackets = (node: AnyNode): AnyNode =>
  node.type === 'ParenthesizedExpression' ? withoutBrackets(node.expression) : node;
