import { cases, type Source } from 'kmeans-kit';
import type { Point } from '../../solutions/types';
import { column, mean } from '../../solutions/warmup';
import { decimals, points, TINY, VARIED, type Size } from './arbitraries';

export type Table = readonly Point[];

export const columnsOf = (table: Table): number[][] => table[0].map((_, j) => column(table, j));

export const fromColumns = (...columns: number[][]): number[][] => columnsOf(columns);

export const isConstant = (values: readonly number[]): boolean =>
  values.every((value) => value === values[0]);

export function squaredGaps(values: readonly number[], centre: number = mean(values)): number[] {
  return values.map((value) => (value - centre) ** 2);
}

export const variance = (values: readonly number[]): number => mean(squaredGaps(values));

/** Tables in which no column is constant. */
export const varying = (runs: number, size: Size): Source<Table> =>
  cases(
    runs,
    points({ ...size, rows: [Math.max(2, size.rows[0]), size.rows[1]] }).filter(
      (table) => !columnsOf(table).some(isConstant),
    ),
  );

/** More rows, and more columns, than a habit from small examples would allow for. */
export const LONG: Size = { ...VARIED, rows: [130, 150], columns: [2, 2] };
export const WIDE: Size = { ...VARIED, rows: [3, 4], columns: [11, 13], k: [2, 3] };

/** Of one sign: a mean of large numbers that cancel would be mostly rounding error. */
export const MILLIONS: Size = { ...TINY, value: decimals([1, 99], 6), k: [2, 3] };
