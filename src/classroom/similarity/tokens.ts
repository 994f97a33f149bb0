// Code as a stream of tokens that tell what it does, and nothing of how it is named or laid out.
import type { AnyNode } from 'acorn';

export interface Token {
  text: string;
  /** Where it starts in the code. */
  at: number;
}

const GLOBALS = [Math, Array, Object, Number, Map, Set, JSON, Float64Array];

/** Names that a student cannot change. */
const FIXED_GLOBALS = new Set(
  'Math Array Object Number Map Set JSON Float64Array Infinity NaN structuredClone'.split(' '),
);
const FIXED_PROPERTIES = new Set(
  GLOBALS.flatMap((global) => [global, 'prototype' in global ? global.prototype : {}]).flatMap(
    (owner) => Object.getOwnPropertyNames(owner),
  ),
);

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as AnyNode | null)?.type === 'string';

function childrenOf(node: AnyNode): unknown[] {
  const fields = Object.values(node).filter((value) => typeof value === 'object');
  return ([] as unknown[]).concat(...fields);
}

function isLogging(node: AnyNode): boolean {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return false;
  return node.callee.object.type === 'Identifier' && node.callee.object.name === 'console';
}

/** How minifiers spell some values. */
function valueSpeltBy(node: AnyNode): string | undefined {
  const is = (part: AnyNode, value: number): boolean =>
    part.type === 'Literal' && part.value === value;
  if (node.type === 'BinaryExpression' && node.operator === '/') {
    return is(node.left, 1) && is(node.right, 0) ? 'Infinity' : undefined;
  }
  if (node.type !== 'UnaryExpression') return undefined;
  if (node.operator === 'void') return 'name';
  if (node.operator !== '!') return undefined;
  return is(node.argument, 0) ? 'true' : is(node.argument, 1) ? 'false' : undefined;
}

/** Compilers call an import as `(0, lloyd.assign)(…)`, or as `lloyd.step(…)`. */
function isImported(callee: AnyNode): boolean {
  if (callee.type === 'SequenceExpression') return true;
  if (callee.type !== 'MemberExpression' || callee.computed) return false;
  const { name } = callee.property as { name: string };
  return callee.object.type === 'Identifier' && !FIXED_PROPERTIES.has(name);
}

/** An expression that stands as a statement. Minifiers write `a && b` for `if (a) b`. */
function statementParts(node: AnyNode): unknown[] {
  if (node.type === 'SequenceExpression') return node.expressions.flatMap(statementParts);
  if (node.type === 'LogicalExpression' && node.operator === '&&') {
    return ['IfStatement', node.left, ...statementParts(node.right)];
  }
  return isLogging(node) ? [] : [node];
}

/** A node's own tokens and its children, in order. Spellings of one thing come out alike. */
function partsOf(node: AnyNode): unknown[] {
  const value = valueSpeltBy(node);
  if (value) return [value];
  switch (node.type) {
    case 'BlockStatement':
      return node.body;
    case 'ExpressionStatement':
      return statementParts(node.expression);
    case 'ChainExpression':
      return isLogging(node.expression) ? [] : [node.expression];
    case 'WhileStatement':
      return ['ForStatement', node.test, node.body];
    case 'CallExpression':
      return [node.type, isImported(node.callee) ? 'name' : node.callee, ...node.arguments];
    case 'EmptyStatement':
    case 'ImportDeclaration':
      return [];
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return [node.declaration];
    case 'VariableDeclaration':
      return node.declarations;
    case 'FunctionDeclaration':
      return ['VariableDeclarator', 'name', 'function', ...node.params, node.body];
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return ['function', ...node.params, node.expression ? 'ReturnStatement' : null, node.body];
    case 'Identifier':
      return [FIXED_GLOBALS.has(node.name) ? node.name : 'name'];
    case 'Literal':
    case 'TemplateLiteral':
      return ['value' in node && typeof node.value !== 'string' ? String(node.value) : 'text'];
    case 'Property':
      return [node.value];
    case 'MemberExpression': {
      if (node.computed) return ['[]', node.object, node.property];
      const { name } = node.property as { name: string };
      return [FIXED_PROPERTIES.has(name) ? `.${name}` : '.', node.object];
    }
    case 'UpdateExpression':
      return [`${node.operator[0]}=`, node.argument, '1'];
    case 'BinaryExpression':
      return /^>=?$/.test(node.operator)
        ? [node.operator.replace('>', '<'), node.right, node.left]
        : [node.operator.replace(/([=!]=)=/, '$1'), node.left, node.right];
    default:
      return ['operator' in node ? node.operator : node.type, ...childrenOf(node)];
  }
}

function countNames(node: AnyNode, counts: Map<string, number>): Map<string, number> {
  if (node.type === 'Identifier') counts.set(node.name, (counts.get(node.name) ?? 0) + 1);
  for (const part of partsOf(node)) if (isNode(part)) countNames(part, counts);
  return counts;
}

/** A top-level statement's tokens. A variable in it that is never used is only padding. */
export function tokensOf(statement: AnyNode): Token[] {
  const tokens: Token[] = [];
  const counts = countNames(statement, new Map());
  function visit(node: AnyNode, isInFunction: boolean): void {
    const name =
      node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.id.name;
    if (name && isInFunction && counts.get(name) === 1) return;
    for (const part of partsOf(node)) {
      if (typeof part === 'string') tokens.push({ text: part, at: node.start });
      else if (isNode(part)) visit(part, isInFunction || node.type.includes('Function'));
    }
  }
  visit(statement, false);
  return tokens;
}
