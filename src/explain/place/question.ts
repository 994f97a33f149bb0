import type { Where } from '../../grading/report';
import { isLoop } from '../../sandbox/syntax-tree';
import { isTest } from '../code/roles';
import type { SmallEdit } from '../edits/edit';

export function lookAt({ file, line, endLine }: Where): string {
  const lines =
    line === endLine
      ? `line ${line}`
      : `lines ${line} ${endLine - line > 1 ? 'to' : 'and'} ${endLine}`;
  return `Look at ${lines} of ${file}.`;
}

/** It goes by the kind of code at the place, and says nothing of what the edit puts there. */
export function questionFor({ code, node, isAddition }: SmallEdit): string {
  if (isAddition) return 'Is everything done there that has to be, in every case?';
  if (node.type === 'BlockStatement') return 'When does that run, and how often?';
  const path = code.pathOf(node);
  const statement = path.find(
    ({ type }) => type.endsWith('Statement') && type !== 'BlockStatement',
  );
  const isInHead = statement && isLoop(statement) && node.start < statement.body.start;
  if (isInHead) return 'What happens on the first pass of the loop, and on the last?';
  if (path.slice(0, -1).some((each) => isTest(code, each)))
    return 'When is that test true, and when should it be?';
  return 'What does it work out for the failing call, and what would you get by hand?';
}
