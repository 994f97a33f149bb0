// Lesson 11: The limits of k-means
// Read it with `npx kmeans-kit read limits`.
// When you are stuck, try `npx kmeans-kit hint limits`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - There is at least one centroid, and centroids have the same length as points.
// - A label is an index into the list of centroids.

import type { Point } from './types';
// To use your earlier work, remove the two slashes from the next lines.
// import { quartiles } from './songs';
// import { column } from './warmup';

/**
 * The Manhattan distance from `a` to `b`: in each column, take the difference without its sign,
 * then add those up. Points can have any number of columns.
 *
 * @example
 * manhattanDistance([1, 6], [4, 2]);
 * // → 7
 */
export function manhattanDistance(a: Point, b: Point): number {
  throw new Error('TODO');
}

/**
 * Lloyd's loop from the centroids in `initial`, with two changes. A point goes to the centroid
 * that is nearest by Manhattan distance. A centroid moves to the median of its points, column by
 * column; the median of an even count is the mean of the middle two.
 *
 * The rest is as in `lloyd`. An empty cluster's centroid stays where it was. Stop only when
 * nothing changes, or after exactly `maxIterations` updates (1 or more). The centroids keep the
 * order of `initial`, and `labels` names each point's nearest among those that you return, even
 * when the loop ran out of updates. No point ever has two nearest centroids.
 *
 * @example
 * kMedians([[1], [2], [4], [20], [22], [90]], [[0], [30]]);
 * // → { centroids: [[2], [22]], labels: [0, 0, 0, 1, 1, 1] }
 */
export function kMedians(
  points: readonly Point[],
  initial: readonly Point[],
  maxIterations = 300,
): { centroids: number[][]; labels: number[] } {
  throw new Error('TODO');
}

/**
 * Like `updateCentroids`, but point i counts `weights[i]` times. Every weight is above 0, and
 * need not be a whole number.
 *
 * There is one new centroid for each in `previous`, in the same order. For each column of
 * centroid c, add up weight times value over the points whose label is c, and divide by the total
 * of those points' weights. When no point has label c, the centroid stays at `previous[c]`.
 *
 * @example
 * weightedCentroids([[0], [8]], [3, 1], [0, 0], [[5], [20]]);
 * // → [[2], [20]]
 */
export function weightedCentroids(
  points: readonly Point[],
  weights: readonly number[],
  labels: readonly number[],
  previous: readonly Point[],
): number[][] {
  throw new Error('TODO');
}
