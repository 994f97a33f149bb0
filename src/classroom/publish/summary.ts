import { join } from 'node:path';
import { plainText } from '../../common/plain-text';
import { titleOf } from '../lists/student';
import { OUTPUTS } from './outputs';
import type { Published } from './published';
import { needsALook } from './row';

const MOST_LINES = 20;

/** A name may hold a line break, and must not pass for a line of ours. */
const oneLine = (text: string): string => plainText(text.replace(/[\n\t]/g, ' '));

function block(heading: string, lines: readonly string[], restIn: string): string[] {
  if (lines.length === 0) return [];
  const rest = lines.length - MOST_LINES;
  const shown = [
    ...lines.slice(0, MOST_LINES),
    ...(rest > 0 ? [`and ${rest} more in ${restIn}`] : []),
  ];
  return ['', `${heading} (${lines.length}):`, ...shown.map((line) => `  ${line}`)];
}

/** What the terminal shows when a class is graded. */
export function summaryOf(
  { rows, changes, findings, notices, files }: Published,
  out: string,
): string {
  const looks = rows
    .filter(needsALook)
    .map(({ student, problems }) => `${titleOf(student)}: ${problems.join(' ')}`);
  const changed = changes.map(
    (change) => `${titleOf(change)}: ${change.before} → ${change.after} (${change.why})`,
  );
  const similar = findings.map(({ student, text }) => `${titleOf(student)}: ${text}`);
  const offered = [[OUTPUTS.index, 'the class at a glance: open this first'], ...files];
  const width = Math.max(...offered.map(([name]) => join(out, name).length));
  return [
    ...block('Needs a look', looks, OUTPUTS.index),
    ...block('Similar code: evidence, which changes no score', similar, OUTPUTS.index),
    ...block('Grades that changed', changed, OUTPUTS.changes),
    ...(notices.length > 0 ? ['', ...notices] : []),
    '',
    ...offered.map(([name, purpose]) => `${join(out, name).padEnd(width)}  ${purpose}`),
  ]
    .map(oneLine)
    .join('\n');
}
