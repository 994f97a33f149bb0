import type { AnyNode } from 'acorn';

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (value?.type) children.push(value);
    else if (Array.isArray(value)) for (const each of value) if (each?.type) children.push(each);
  }
  return children;
}

/** Every node of a tree, each before those inside it. */
export function nodesIn(tree: AnyNode): AnyNode[] {
  const nodes = [tree];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

export type Loop = Extract<
  AnyNode,
  { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }
>;
export type FunctionNode = Extract<AnyNode, { params: unknown }>;

export const isLoop = (node: AnyNode): node is Loop =>
  /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);

export const isFunction = (node: AnyNode): node is FunctionNode => 'params' in node;

/** Text in place of a range. An empty range inserts it. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** Every line keeps its number. Edits must not overlap, and those at one place keep their order. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  let [result, from] = ['', 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += code.slice(from, start) + text + code.slice(start, end).replace(/[^\n]+/g, '');
    from = end;
  }
  return result + code.slice(from);
}

/** Text to put on either side of a range. */
export interface Wrap {
  start: number;
  end: number;
  before: string;
  after: string;
}

export const wrap = (
  { start, end }: { start: number; end: number },
  before: string,
  after: string,
): Wrap => ({ start, end, before, after });

/** Ranges may hold one another. Of two that are equal, the earlier in the list is the outer. */
export function applyWraps(code: string, wraps: readonly Wrap[]): string {
  const outerFirst = wraps.toSorted((a, b) => a.start - b.start || b.end - a.end);
  const isEmpty = ({ start, end }: Wrap): boolean => start === end;
  const [empty, filled] = [outerFirst.filter(isEmpty), outerFirst.filter((each) => !isEmpty(each))];
  return applyEdits(code, [
    ...filled.map(({ end, after }) => insert(end, after)).reverse(),
    ...empty.map(({ start, before, after }) => insert(start, before + after)),
    ...filled.map(({ start, before }) => insert(start, before)),
  ]);
}
