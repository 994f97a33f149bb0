// Lesson 9: Held-out diagnosis
// Read it with `npx kmeans-kit read cancer`.
// When you are stuck, try `npx kmeans-kit hint cancer`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - Classes are whole numbers from 0 to 999, and may have gaps, as in [7, 7, 2].
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { assign } from './lloyd';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

/**
 * Deals the row indices 0 to count - 1 into two lists, so that each index is in exactly one.
 *
 * `test` gets `testCount` of them, and every set of that size is equally likely. `train` gets the
 * rest. Both lists may be in any order. `testCount` is above 0 and below `count`.
 *
 * @example
 * const { train, test } = splitRows(5, 2, Math.random);
 * [train.length, test.length, [...train, ...test].sort()];
 * // → [3, 2, [0, 1, 2, 3, 4]]
 */
export function splitRows(
  count: number,
  testCount: number,
  random: Random,
): { train: number[]; test: number[] } {
  throw new Error('TODO');
}

/**
 * A name for each of the clusters 0 to k - 1, in order: the class that is commonest among its
 * points. When classes tie, any of the tied ones is right. Clusters may get the same name.
 *
 * Point i is in cluster `labels[i]`, and has class `truth[i]`. Every cluster has a point.
 *
 * @example
 * nameClusters([0, 0, 0, 1, 2], [4, 7, 7, 4, 7], 3);
 * // → [7, 4, 7]
 */
export function nameClusters(
  labels: readonly number[],
  truth: readonly number[],
  k: number,
): number[] {
  throw new Error('TODO');
}

/**
 * Predicts a class for each row of `test`, in order.
 *
 * Learn three things from `train` and its classes in `truth`, and from nothing else: a min-max
 * scaler, a `kMeans` clustering of the scaled rows, and a name for each cluster, as in
 * `nameClusters`. A test row is then scaled with that same scaler, and gets the name of the
 * nearest centroid.
 *
 * `test` has at least one row. k is at least 1 and at most the number of distinct training rows,
 * and no cluster ends up empty.
 *
 * @example
 * const train = [[100], [110], [190], [200]];
 * predictHeldOut(train, [7, 7, 4, 4], [[180], [250], [120]], 2, Math.random);
 * // → [4, 4, 7]
 */
export function predictHeldOut(
  train: readonly Point[],
  truth: readonly number[],
  test: readonly Point[],
  k: number,
  random: Random,
): number[] {
  throw new Error('TODO');
}
