import type { AnyNode } from 'acorn';
import type { Code } from '../code/code';
import { calls } from './calls';
import { editorOf, type Knowledge, type Rule, type SmallEdit } from './edit';
import { operators } from './operators';
import { statements } from './statements';
import { values } from './values';

const RULES: Rule[] = [operators, values, calls, statements];

/** Printing and complaining change no result. */
function isAside(code: Code, node: AnyNode): boolean {
  const isPrinting = (each: AnyNode): boolean =>
    each.type === 'ExpressionStatement' && code.text.startsWith('console.', each.start);
  return code.pathOf(node).some((each) => each.type === 'ThrowStatement' || isPrinting(each));
}

/** The small edits of these nodes, the likeliest first. */
export function editsOf(code: Code, nodes: readonly AnyNode[], knowledge: Knowledge): SmallEdit[] {
  const edits: SmallEdit[] = [];
  const editor = editorOf(code, knowledge, edits);
  for (const node of nodes.filter((each) => !isAside(code, each))) {
    for (const rule of RULES) rule(node, editor);
  }
  const seen = new Set<string>();
  const isNew = ({ start, end, text }: SmallEdit): boolean =>
    seen.size < seen.add(`${start} ${end} ${text}`).size;
  return edits.sort((a, b) => a.rarity - b.rarity).filter(isNew);
}
