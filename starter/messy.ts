// Lesson 13: Tables as they come
// Read it with `npx kmeans-kit read messy`.
// When you are stuck, try `npx kmeans-kit hint messy`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. No list is empty, all rows have the same length, and every number is finite.
// - null is a missing cell. 0 is a number like any other.
// - Apart from its nulls, a column holds only numbers or only strings, and at least one of them.
//   A string is the name of a category, even one such as '10'.
// - Medians and quartiles are those of `quartiles` in lesson 10.

import type { Point, Scaler } from './types';
// To use your earlier work, remove the two slashes from the next lines.
// import { transform } from './scaling';
// import { encodeLabels, quartiles } from './songs';
// import { column, mean } from './warmup';

/** One entry of a table: a number, the name of a category, or null where it is missing. */
export type Cell = number | string | null;

/** One line of a table, with a cell for each column. */
export type Row = readonly Cell[];

/** A cluster in the table's own units: its number of rows, and what is typical in each column. */
export interface Profile {
  size: number;
  typical: string[];
}

/**
 * The values in their order, with each null replaced by the median of the values that are not null.
 *
 * @example
 * fillMissing([90, null, 0, 4]);
 * // → [90, 4, 0, 4]
 */
export function fillMissing(values: readonly (number | null)[]): number[] {
  throw new Error('TODO');
}

/**
 * How lopsided the values are. For each, subtract the mean, divide by the standard deviation, and
 * cube the result. Return the mean of those cubes. The deviation divides by n, as in `fitStandard`.
 *
 * When all values are equal, return 0. Compare the values themselves to find that out: for three
 * times 0.1, rounding leaves a deviation that is tiny, but not 0.
 *
 * @example
 * skewness([0, 0, 0, 0, 5]);
 * // → 1.5
 */
export function skewness(values: readonly number[]): number {
  throw new Error('TODO');
}

/**
 * A column has a long tail if none of its values is below 0, and its `skewness` is above 1. For
 * such a column, return the natural logarithm of 1 + x for each value x. For any other, return the
 * values as they are. The skewness is never so close to 1 that rounding matters.
 *
 * @example
 * tameTail([0, 0, 0, 1, 99]);
 * // → [0, 0, 0, 0.693147181, 4.605170186]
 */
export function tameTail(values: readonly number[]): number[] {
  throw new Error('TODO');
}

/**
 * A scaler for `transform`. For each column, the offset is its median, and the scale is its third
 * quartile minus its first. Where that difference is 0, the scale is 1.
 *
 * @example
 * fitRobust([[1, 7], [2, 7], [3, 7], [5, 7], [900, 8]]);
 * // → { offset: [3, 7], scale: [3, 1] }
 */
export function fitRobust(points: readonly Point[]): Scaler {
  throw new Error('TODO');
}

/**
 * A row for each value, with a column for each different string among the values, in the default
 * order of `sort()`. A row has 1 in its own string's column, and 0 in the others. A null gets a
 * row of zeros, and no column.
 *
 * @example
 * oneHot(['web', 'app', null, 'web']);
 * // → [[0, 1], [1, 0], [0, 0], [0, 1]]
 */
export function oneHot(values: readonly (string | null)[]): number[][] {
  throw new Error('TODO');
}

/**
 * A point for each row of the table. The table's columns keep their order.
 *
 * - A column of numbers gives one column: apply `fillMissing`, then `tameTail`, and then scale
 *   the result with a `fitRobust` scaler that is fitted to that result.
 * - A column of strings gives its `oneHot` columns, which are not scaled.
 *
 * Any cell may be null, in the first row too.
 *
 * @example
 * prepareTable([[null, 10], ['web', null], ['app', 30]]);
 * // → [[0, 0, -1], [0, 1, 0], [1, 0, 1]]
 */
export function prepareTable(rows: readonly Row[]): number[][] {
  throw new Error('TODO');
}

/**
 * A profile for each of the clusters 0 to k - 1, in that order. `labels[i]` is the cluster of row
 * i, and no cluster is empty. `size` counts all the cluster's rows. `typical` has a string for each
 * column, made from the cluster's cells in that column that are not null:
 *
 * - for numbers, their median, as `String(median)` and not rounded;
 * - for strings, the commonest (in a tie, any of the commonest);
 * - '?' if the cluster has only nulls there.
 *
 * @example
 * describeClusters([[5, 'app'], [70, null], [8, 'app'], [null, 'web']], [0, 1, 0, 0], 2);
 * // → [{ size: 3, typical: ['6.5', 'app'] }, { size: 1, typical: ['70', '?'] }]
 */
export function describeClusters(
  rows: readonly Row[],
  labels: readonly number[],
  k: number,
): Profile[] {
  throw new Error('TODO');
}
