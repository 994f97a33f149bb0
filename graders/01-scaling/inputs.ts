import { cases, examples, fc, type Source } from 'kmeans-kit';
import { fitMinMax } from '../../solutions/scaling';
import type { Scaler } from '../../solutions/types';
import { between, listOf, points, TINY, type Size } from '../shared/arbitraries';
import { upTo } from '../shared/lists';
import { onALine } from '../shared/rows';
import { columnsOf, isConstant, type Table } from '../shared/tables';

const tables = (...all: Table[]): Source<Table> => examples(...all);

/** Columns that chance would seldom give. */
export const fitTraps = tables(
  onALine(-3, -1),
  // The extremes come first, and then last.
  onALine(1, 9, 4),
  onALine(9, 1, 4),
  onALine(4, 5, 9),
  onALine(4, 5, 1),
  // Not constant, though the ends are equal, or the first two, or the first and the mean.
  onALine(2, 8, 2),
  onALine(2, 2, 8),
  onALine(4, 1, 7),
  // An extreme of 0, a mean of 0, and an order that differs as text.
  onALine(3, 0, 5),
  onALine(-3, 0, -5),
  onALine(-2, 2),
  onALine(9, 10, 2),
);

/** Small, but with a variance above 1e-9, so that a guard against rounding error is no fault. */
export const minute = tables(onALine(0.0000125, 0.0000425, 0.0000978));
export const huge = tables(onALine(2e16, 5e16), onALine(-2e16, -5e16));

/** With 1, 2, 4 or 8 rows of such numbers, every way to compute a deviation gives exactly 0. */
export const constantTraps = tables(
  onALine(5, 5),
  onALine(0, 0),
  onALine(-2.5, -2.5, -2.5, -2.5),
  [[3, 8]],
  [
    [7, 2],
    [7, 8],
  ],
  [
    [2, 7],
    [8, 7],
  ],
);

/** The computed mean of each constant column is a hair off, however the values are added up. */
export const INEXACT_CONSTANTS: Table[] = [
  onALine(0.1, 0.1, 0.1),
  upTo(10).map((i) => [0.1, i, 0.7, -1.1]),
];

export const withConstants = (runs: number): Source<Table> =>
  cases(
    runs,
    fc
      .tuple(points({ ...TINY, rows: [4, 4], columns: [2, 4] }), between([0, 11]))
      .map(([table, n]) => table.map((row) => row.with(n % row.length, table[0][n % row.length]))),
  );

export interface Scaling {
  points: Table;
  scaler: Scaler;
}

/** Points with their own min-max scaler. */
export const fitted = (runs: number, size: Size): Source<Scaling> =>
  cases(
    runs,
    points(size)
      .filter((table) => !columnsOf(table).some(isConstant))
      .map((table) => ({ points: table, scaler: fitMinMax(table) })),
  );

/** Points with a scaler that was fitted on others. */
export const unrelated = (runs: number, { value, rows, columns }: Size): Source<Scaling> =>
  cases(
    runs,
    between(columns).chain((width) =>
      fc.record({
        points: listOf(listOf(value, width), rows),
        scaler: fc.record({
          offset: listOf(value, width),
          scale: listOf(value.filter(Boolean).map(Math.abs), width),
        }),
      }),
    ),
  );

export const scaling = (table: Table, offset: number[], scale: number[]): Scaling => ({
  points: table,
  scaler: { offset, scale },
});

/** Above 1, below 0, away from the one value of a constant column, and twice the same number. */
export const outside = examples(
  scaling(onALine(9), [1], [4]),
  scaling(onALine(-3), [1], [2]),
  scaling(onALine(9, 6), [7], [1]),
  scaling(onALine(0), [2], [4]),
  scaling([[5, 5]], [1, 3], [2, 4]),
);

/** A small scale with a small result, and a negative scale: the stub rules out only 0. */
export const oddScales = examples(
  scaling(onALine(0.0000125, 1), [0], [0.0003]),
  scaling(onALine(0.001), [0], [7]),
  scaling(onALine(5), [1], [-2]),
);
