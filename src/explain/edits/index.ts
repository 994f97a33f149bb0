import type { AnyNode } from 'acorn';
import { codeLinesIn } from '../../sandbox/compile';
import { javaScriptOf, ownerOf, parseCode, type Code } from '../code/code';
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

export interface LineEdit {
  /** From 1. */
  line: number;
  /** The whole line, as it is and as it would be. */
  before: string;
  after: string;
  /** From 0 for a slip that people often make, to about 6. */
  rarity: number;
}

const NOTHING_KNOWN: Knowledge = {
  kindOf: () => undefined,
  arityOf: () => undefined,
  numbers: [],
  fields: [],
};

/**
 * The ways to change one line of a top-level function in a TypeScript file, the likeliest slips
 * first. Nothing is run, so an edit may change no result, or make the code throw or never end.
 * Throws if the file does not compile.
 */
export function lineEditsOf(source: string, fn: string): LineEdit[] {
  const lines = codeLinesIn(source);
  const code = parseCode('', javaScriptOf(source));
  const stripped = code.text.split('\n');
  const nodes = code.nodes.filter((node) => ownerOf(code, node) === fn);
  return editsOf(code, nodes, NOTHING_KNOWN).flatMap(({ start, end, text, rarity, node }) => {
    const line = code.lineAt(start);
    if (line !== code.lineAt(end) || node.type === 'BlockStatement' || text === ';') return [];
    const [before, plain] = [lines[line - 1], stripped[line - 1]];
    const from = start - code.text.lastIndexOf('\n', start - 1) - 1;
    const to = from + end - start;
    // Without its types the line is shorter, so the edit is placed from whichever end has none.
    const isFromLeft = before.startsWith(plain.slice(0, to));
    if (!isFromLeft && !before.endsWith(plain.slice(from))) return [];
    const shift = isFromLeft ? 0 : before.length - plain.length;
    const after = before.slice(0, from + shift) + text + before.slice(to + shift);
    return after === before ? [] : [{ line, before, after, rarity }];
  });
}
