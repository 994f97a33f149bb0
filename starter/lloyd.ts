// Lesson 2: Lloyd's loop
// Read it with `npx kmeans-kit read lloyd`.
// When you are stuck, try `npx kmeans-kit hint lloyd`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - There is at least one centroid, and centroids have the same length as points.
// - A label is an index into the list of centroids.

import type { LloydRun, Point } from './types';

/**
 * The squared Euclidean distance from `a` to `b`: in each column, take the difference and square
 * it, then add those up. Take no square root. Points can have any number of columns.
 *
 * @example
 * squaredDistance([1, 2], [4, 6]);
 * // → 25
 */
export function squaredDistance(a: Point, b: Point): number {
  throw new Error('TODO');
}

/**
 * One label for each point, in order: the index of the centroid nearest to it, by Euclidean
 * distance. When several centroids are equally near, any one of them is right.
 *
 * @example
 * assign([[1, 1], [9, 8], [2, 0]], [[10, 10], [0, 0]]);
 * // → [1, 0, 1]
 */
export function assign(points: readonly Point[], centroids: readonly Point[]): number[] {
  throw new Error('TODO');
}

/**
 * The new centroids, one for each centroid in `previous` and in the same order.
 *
 * Centroid c becomes the mean, column by column, of the points whose label is c. When no point
 * has label c, the cluster is empty, and its centroid stays at `previous[c]`.
 *
 * @example
 * updateCentroids([[0, 0], [2, 6], [9, 9]], [0, 0, 2], [[1, 1], [5, 5], [8, 8]]);
 * // → [[1, 3], [5, 5], [9, 9]]
 */
export function updateCentroids(
  points: readonly Point[],
  labels: readonly number[],
  previous: readonly Point[],
): number[][] {
  throw new Error('TODO');
}

/**
 * Starts from the centroids in `initial`, then assigns and updates in turn. There are only two
 * reasons to stop: nothing changes any more, or exactly `maxIterations` updates have been made.
 * `maxIterations` is 1 or more. "Nothing changes" may mean that no label changes, or that no
 * centroid moves (a move of 1e-9 or less may count as none).
 *
 * The result holds:
 * - `centroids`: where they ended, in the order of `initial`.
 * - `labels`: each point's nearest centroid among those that you return, even when the loop ran
 *   out of updates.
 * - `history`: first `initial`, then the centroids after each update, so that the last entry
 *   equals `centroids`. You may record or leave out a final update that moves nothing.
 * - `converged`: true once the loop has seen that nothing changes, and false if one more update
 *   would still move a centroid. If the last update allowed is also the last that moves
 *   anything, both answers are right.
 *
 * @example
 * const { centroids, labels, converged } = lloyd([[1], [3], [5], [11], [13]], [[1], [4]]);
 * [centroids, labels, converged];
 * // → [[[3], [12]], [0, 0, 0, 1, 1], true]
 */
export function lloyd(
  points: readonly Point[],
  initial: readonly Point[],
  maxIterations = 300,
): LloydRun {
  throw new Error('TODO');
}
