// Compiling each edit by itself would cost a hundred times more than trying it. So many go into one
// copy of a file, each behind a switch that the monitor holds.
import type { AnyNode } from 'acorn';
import { applyWraps, wrap, type Wrap } from '../../sandbox/syntax-tree';
import { holds, type Code } from '../code/code';
import { isValue } from '../code/roles';
import type { SmallEdit } from '../edits/edit';
import { MONITOR } from '../monitor/protocol';

export interface Switched {
  /** By file. */
  texts: Map<string, string>;
  count: number;
  /** Which switch turns an edit on, and at which position. */
  switchOf: Map<SmallEdit, [index: number, position: number]>;
}

/** The smallest node around an edit that has a twin which can stand in its place. */
function hostOf(edit: SmallEdit): AnyNode | undefined {
  const { code } = edit;
  const isStatement = (node: AnyNode): boolean => {
    const parent = code.parentOf(node);
    const isPart = /^(Labeled|Try|Catch)/.test(parent?.type) || 'directive' in node;
    return node.type.endsWith('Statement') && !isPart;
  };
  return code
    .pathOf(edit.node)
    .find((node) => holds(node, edit) && (isValue(code, node) || isStatement(node)));
}

function wrapOf(edits: readonly SmallEdit[], host: AnyNode, index: number): Wrap {
  const [{ code, start, isAddition }] = edits;
  const position = `${MONITOR}.switches[${index}]`;
  const twin = (edit: SmallEdit): string =>
    code.text.slice(host.start, edit.start) + edit.text + code.text.slice(edit.end, host.end);
  const branches = (textOf: (edit: SmallEdit) => string): string =>
    `if(${position}){${edits.map((edit, i) => `if(${position}===${i + 1}){${textOf(edit)}}`).join('else ')}}`;

  if (isAddition) return wrap({ start, end: start }, `;${branches(({ text }) => text)}`, '');
  if (host.type.endsWith('Statement')) return wrap(host, `{${branches(twin)}else{`, '}}');
  const choices = edits.map((edit, i) => `${position}===${i + 1}?(${twin(edit)}):`);
  return wrap(host, `(${position}?(${choices.join('')}0):(`, '))');
}

/** A statement that now opens with a bracket must not continue the line above it. */
const separators = ({ nodes, parentOf }: Code): Wrap[] =>
  nodes
    .filter((node) => node.type === 'ExpressionStatement' && !('directive' in node))
    .filter((node) => /^(Block|Program|Switch|Static)/.test(parentOf(node).type))
    .map((node) => wrap(node, ';', ''));

export function switched(edits: readonly SmallEdit[]): Switched {
  const result: Switched = { texts: new Map(), count: 0, switchOf: new Map() };
  for (const [code, own] of Map.groupBy(edits, (edit) => edit.code)) {
    const wraps: Wrap[] = [];
    for (const [host, group] of Map.groupBy(own, (edit) =>
      edit.isAddition ? edit.start : hostOf(edit),
    )) {
      if (host === undefined) continue;
      const index = result.count++;
      for (const [i, edit] of group.entries()) result.switchOf.set(edit, [index, i + 1]);
      wraps.push(wrapOf(group, typeof host === 'number' ? group[0].node : host, index));
    }
    // A statement without its semicolon has the range of its expression, and must lie outside it.
    const isOfStatement = ({ before }: Wrap): number => Number(before.startsWith('{'));
    wraps.sort((a, b) => isOfStatement(b) - isOfStatement(a));
    result.texts.set(code.file, applyWraps(code.text, [...separators(code), ...wraps]));
  }
  return result;
}
