import type { AnyNode } from 'acorn';

/** Every node of a tree, each before those inside it. */
export function nodesIn(tree: AnyNode): AnyNode[] {
  const nodes = [tree];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (child?.type) nodes.push(child);
  }
  return nodes;
}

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
