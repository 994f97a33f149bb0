import {
  cases,
  check,
  describeCalls,
  examples,
  fc,
  probe,
  show,
  type Check,
  type Judgement,
  type Probe,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/songs';
import { between, points, VARIED, type Range } from '../shared/arbitraries';
import type { Heading } from '../shared/exact';
import { each, equals } from '../shared/judges';
import { onALine } from '../shared/rows';
import { columnsOf, fromColumns, type Table } from '../shared/tables';

const student = describeCalls(solution);

export type Fences = readonly [low: number, high: number];

export function fencesOf(
  values: readonly number[],
  quartiles = solution.quartiles,
  reach: number = 1.5,
): Fences {
  const { q1, q3 } = quartiles(values);
  return [q1 - reach * (q3 - q1), q3 + reach * (q3 - q1)];
}

const isOffTheFences = (table: Table): boolean =>
  columnsOf(table).every((values) => !fencesOf(values).some((fence) => values.includes(fence)));

/**
 * Mostly near 0, and now and then far out. Whole numbers times a power of two make every fence
 * exact, however it is worked out.
 */
function tables(runs: number, rows: Range, columns: Range, unit: number = 1): Source<Table> {
  const value = fc
    .oneof({ arbitrary: between([-20, 20]), weight: 5 }, between([-99, 99]))
    .map((n) => n * unit);
  return cases(runs, points({ ...VARIED, value, rows, columns }).filter(isOffTheFences));
}

const oneColumn = [
  examples(
    // Just beyond the high fence, and the low one.
    onALine(3, 8, 1, 4, 2),
    onALine(7, 6, 1, 8, 5),
    // Just inside them.
    onALine(0, 1, 2, 4, 8),
    onALine(9, 8, 7, 5, 1),
    // Without the 99, the 8 would be an outlier.
    onALine(1, 2, 3, 4, 8, 99),
    // Other ways to work out the quartiles move a fence past one of these values.
    onALine(6, 6, 4, 7, 7, 7, 9, 7, 6, 5, 8, 5),
    // Two outliers in a row.
    onALine(4, 5, 60, 70, 3, 6, 4, 7, 5),
  ),
  tables(10, [6, 14], [1, 1]),
];

const severalColumns = [
  examples(
    // An outlier in the last column only, in the first only, and in both.
    fromColumns([1, 2, 3, 4, 5], [3, 9, 1, 4, 2]),
    fromColumns([3, 9, 1, 4, 2], [1, 2, 3, 4, 5]),
    fromColumns([3, 9, 1, 4, 2], [2, 9, 1, 4, 3]),
    // Without the last row, the one before would be an outlier in the other column.
    fromColumns([1, 2, 3, 4, 5, 99], [1, 2, 3, 4, 8, 9]),
    fromColumns([1, 2, 3, 4, 8, 9], [1, 2, 3, 4, 5, 99]),
    // Only the third column has an outlier, and two rows are alike.
    fromColumns([1, 1, 3, 4, 5], [20, 20, 30, 40, 50], [2, 2, 3, 9, 1]),
  ),
  tables(6, [8, 16], [2, 4]),
  tables(2, [8, 16], [2, 3], 1 / 1024),
  tables(1, [110, 120], [2, 2]),
];

const onFences = examples(onALine(1, 2, 3, 4, 7), onALine(5, 2, 6, 7, 8));

/** The IQR is 0, so the fences meet. */
const noSpread = examples(
  onALine(5, 5, 9, 5, 5),
  onALine(5, 5, 5),
  onALine(4),
  fromColumns([3, 9, 1, 4, 2], [5, 5, 5, 5, 5]),
);

/** Says which value and which fences decide the first row that is wrongly kept or left out. */
function keepsInliers(kept: number[], table: Table): Judgement {
  const expected = solution.inlierRows(table);
  const fences = columnsOf(table).map((values) => fencesOf(values));
  const span = ([low, high]: Fences): string => `${show(low)} to ${show(high)}`;
  const misjudged = each(table, (row, i) => {
    if (kept.includes(i) === expected.includes(i)) return undefined;
    const j = row.findIndex((x, j) => x < fences[j][0] || x > fences[j][1]);
    const message =
      j < 0
        ? `Row ${i} is missing, but ${show(row)} is within the fences: ${fences.map(span).join(', ')}.`
        : `Row ${i} was kept, but its ${show(row[j])} is beyond the fences of column ${j}, ${span(fences[j])}.`;
    return { message };
  });
  return misjudged ?? equals(kept, expected);
}

const keeps = (heading: Heading, ...given: Source<Table>[]): Check =>
  check({ ...heading, given, call: student.inlierRows, judge: keepsInliers });

export const inlierChecks = [
  keeps(
    { id: 'inliers', title: 'leaves out the values beyond the fences', points: 1 },
    ...oneColumn,
  ),
  keeps(
    { id: 'inliers-columns', title: 'holds each column to its own fences', points: 1 },
    ...severalColumns,
  ),
  keeps(
    { id: 'inliers-on-fence', title: 'keeps a value that is exactly on a fence', points: 1 },
    onFences,
    noSpread,
  ),
];

export const inlierProbes: Probe[] = [
  [...oneColumn, tables(25, [6, 14], [1, 1])],
  severalColumns,
  [onFences],
  [noSpread],
].map((given) => probe({ given, call: student.inlierRows }));
