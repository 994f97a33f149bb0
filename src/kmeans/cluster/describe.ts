import { listed } from '../../common/listed';
import { brief, counted } from '../../figures/format';
import { quoted, type Sheet } from '../../table/table';
import type { Result } from './analyse';
import type { Data } from './data';
import { MOST_TRIED } from './options';

export const MOST_LISTED = 10;

const SCALED = {
  auto: 'each scaled to mean 0 and deviation 1',
  standard: 'each scaled to mean 0 and deviation 1',
  minmax: 'each scaled to run from 0 to 1',
  none: 'not scaled',
};

export const linesNamed = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${listed(lines, MOST_LISTED)}`;

/** What was not used and why, a sentence each. */
export function omissions(table: Sheet, { leftOut, incomplete, strays }: Data): string[] {
  const notes: string[] = [];
  if (!table.header)
    notes.push('The first line holds numbers, so it is read as a row and not as names.');
  if (table.above.length > 0) {
    notes.push(
      `The table starts in line ${table.header?.line ?? table.body.lines[0]}. What is above it is read as a title.`,
    );
  }
  for (const reason of new Set(leftOut.map((each) => each.reason))) {
    const columns = leftOut.filter((each) => each.reason === reason).map(({ column }) => column);
    notes.push(`Left out ${listed(columns, MOST_LISTED)}: ${reason}.`);
  }
  if (incomplete.length > 0) {
    notes.push(
      `Left out ${counted(incomplete.length, 'row')} with an empty or NA cell: ${linesNamed(incomplete)}.`,
    );
  }
  for (const { line, column, value } of strays.slice(0, MOST_LISTED)) {
    notes.push(
      `Left out line ${line}: ${quoted(value)} in ${column} is not a number like the others.`,
    );
  }
  if (strays.length > MOST_LISTED) {
    notes.push(
      `Left out the rows of ${counted(strays.length - MOST_LISTED, 'more such cell')}. --json lists them all.`,
    );
  }
  for (const { line } of table.below) notes.push(`Left out line ${line}: a row of totals.`);
  return notes;
}

export function describeInput(table: Sheet, result: Result): string[] {
  const { rows, columns, scale } = result;
  const used = rows < table.body.lines.length ? `${brief(rows)} of ` : '';
  return [
    `${table.name}: ${used}${counted(table.body.lines.length, 'row')}, ${counted(columns.length, 'column')}, ${SCALED[scale]}`,
    `Columns: ${listed(columns, MOST_LISTED)}`,
  ];
}

export function describeLogarithms({ logarithms }: Result): string[] {
  if (logarithms.length === 0) return [];
  const names = listed(
    logarithms.map(({ column }) => column),
    MOST_LISTED,
  );
  return [
    `Took the logarithm of ${names} before scaling, because of ${logarithms.length === 1 ? 'its long tail' : 'their long tails'}.`,
    "The centres are in the file's units again. --scale standard takes no logarithms.",
  ];
}

export function describeChoice({ k, chosenBy, elbowK, silhouetteK }: Result): string[] {
  const reason = {
    '--k': 'as you asked',
    elbow: 'chosen by the elbow',
    silhouette: 'chosen by the silhouette, since the inertia curve has no elbow',
    'distinct rows': 'one for each distinct row',
  }[chosenBy];
  const views: string[] = [];
  if (chosenBy === '--k')
    views.push(elbowK ? `The elbow is at k = ${elbowK}.` : 'The inertia curve has no elbow.');
  if (silhouetteK && chosenBy !== 'silhouette') {
    views.push(
      `The silhouette ${silhouetteK === k ? 'agrees with' : 'prefers'} k = ${silhouetteK}.`,
    );
  }
  if (chosenBy === 'silhouette' && k === MOST_TRIED)
    views.push('No larger k was tried: --k sets one.');
  return [`k = ${k}, ${reason}.`, ...views];
}

export function describeQuality({ truth }: Data, result: Result): string[] {
  const { inertia, silhouette, accuracy, ari, scored, rows, sampling } = result;
  const lines = [
    `Inertia ${brief(inertia)}${silhouette === null ? '' : `, silhouette ${silhouette.toFixed(3)}`}.`,
  ];
  if (truth) {
    const among = scored === rows ? '' : `, on the ${counted(scored!, 'row')} with a known class`;
    lines.push(
      `Against ${truth.column}: accuracy ${accuracy!.toFixed(3)}, adjusted Rand index ${ari!.toFixed(3)}${among}.`,
    );
  }
  if (sampling) {
    lines.push(
      `Samples stood in for the table: ${brief(sampling.trials)} rows to try each k, ${brief(sampling.restarts)} for the restarts,`,
      `and ${brief(sampling.silhouette)} for the silhouette and the pictures. Lloyd's loop then ran on all ${brief(rows)}.`,
    );
  }
  return lines;
}
