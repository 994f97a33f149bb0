// Lesson 7: Iris
// Read it with `npx kmeans-kit read iris`.
// When you are stuck, try `npx kmeans-kit hint iris`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - `labels[i]` is the cluster of point i, and `truth[i]` is its known class. The two lists have
//   the same length. Both hold whole numbers from 0 to 999, and may have gaps, as in [7, 7, 2].
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { findElbow, inertiaCurve } from './elbow';
import { fitMinMax, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';
import type { Flower, IrisResult, Random } from './types';

/**
 * A stepping stone: it earns no points, and you may skip it.
 *
 * A table of counts, with one row for each label that occurs in `labels` and one column for each
 * class that occurs in `truth`, both from the smallest number to the largest. A number that does
 * not occur gets no row or column. Each cell counts the points with that label and that class.
 *
 * @example
 * // The rows are for labels 2 and 10. The columns are for classes 0, 1 and 5.
 * confusionTable([10, 10, 10, 2], [0, 0, 5, 1]);
 * // → [[0, 1, 0], [2, 0, 1]]
 */
export function confusionTable(labels: readonly number[], truth: readonly number[]): number[][] {
  throw new Error('TODO');
}

/**
 * A stepping stone: it earns no points, and you may skip it.
 *
 * Every way to put the numbers 0 to n - 1 in a row, each way once. List the ways in any order.
 * n is from 1 to 6.
 *
 * @example
 * permutations(3).sort(); // Sorted, as the order is free.
 * // → [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
 */
export function permutations(n: number): number[][] {
  throw new Error('TODO');
}

/**
 * The share of the points, from 0 to 1, that are right under the best pairing of clusters with
 * classes. A point is right when its cluster is paired with its class.
 *
 * The pairing is one-to-one: no cluster has two classes, and no class has two clusters. There may
 * be more clusters than classes, or fewer, and the points of any left without a partner are
 * wrong. Each list holds at most 6 distinct values.
 *
 * @example
 * matchedAccuracy([1, 1, 0, 0, 2], [0, 0, 1, 1, 1]);
 * // → 0.8
 */
export function matchedAccuracy(labels: readonly number[], truth: readonly number[]): number {
  throw new Error('TODO');
}

/**
 * The adjusted Rand index: (S - E) / ((A + B) / 2 - E). It counts pairs of points.
 *
 * - A is the number of pairs that share a label.
 * - B is the number of pairs that share a class.
 * - S is the number of pairs that share both.
 * - E is A * B divided by the number of all pairs, which for n points is n * (n - 1) / 2.
 *
 * Wherever this comes to 0 / 0, as it does for a single point, return 1. The index can be
 * negative.
 *
 * @example
 * adjustedRandIndex([0, 0, 1, 1], [0, 1, 0, 1]);
 * // → -0.5
 */
export function adjustedRandIndex(labels: readonly number[], truth: readonly number[]): number {
  throw new Error('TODO');
}

/**
 * Clusters flowers by petal length and petal width, min-max scaled. The sepals play no part.
 *
 * The result holds:
 * - `curve`: the inertia curve of the scaled points, for k = 1 to 10.
 * - `k`: the elbow of that curve, by `findElbow`.
 * - `labels`: those of `kMeans` on the scaled points with that k, one for each flower, in order.
 *   Each is an index into `centroids`.
 * - `centroids`: that run's centroids as [length, width], back in the units of `flowers`.
 *
 * There are 11 or more distinct petals. They are not always the famous irises: the units and
 * the number of groups can differ.
 *
 * @example
 * const flowers = [10, 11, 12, 13, 40, 41, 42, 43, 70, 71, 72, 73].map((size) => (
 *   { sepalLength: 50, sepalWidth: 30, petalLength: size, petalWidth: size - 5 }
 * ));
 * const { k, centroids } = clusterIris(flowers, Math.random);
 * [k, centroids.sort()]; // Sorted, as the order is free.
 * // → [3, [[11.5, 6.5], [41.5, 36.5], [71.5, 66.5]]]
 */
export function clusterIris(flowers: readonly Flower[], random: Random): IrisResult {
  throw new Error('TODO');
}
