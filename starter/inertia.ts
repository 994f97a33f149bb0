// Lesson 3: Inertia
// Read it with `npx kmeans-kit read inertia`.
// When you are stuck, try `npx kmeans-kit hint inertia`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - `labels[i]` is the index in `centroids` of the centroid that point i belongs to. Use the
//   labels and centroids as given, even where another centroid is nearer, or a centroid is not
//   the mean of its points.

import { squaredDistance } from './lloyd';
import type { Point } from './types';
// To use your warm-up, remove the two slashes from the next line.
// import { column, mean } from './warmup';

/**
 * One number for each centroid, in order: the sum of the squared Euclidean distances to it from
 * the points that have its label. A centroid with no points gets 0.
 *
 * @example
 * clusterInertias([[1], [5], [11], [13]], [0, 0, 2, 2], [[3], [7], [12]]);
 * // → [8, 0, 2]
 */
export function clusterInertias(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
): number[] {
  throw new Error('TODO');
}

/**
 * The total of the cluster inertias: the sum, over all points, of the squared distance from the
 * point to the centroid that its label names. Also called SSE or WCSS.
 *
 * @example
 * inertia([[1], [5], [11], [13]], [0, 0, 1, 1], [[3], [12]]);
 * // → 10
 */
export function inertia(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
): number {
  throw new Error('TODO');
}

/**
 * 1 - inertia / baseline, where the baseline is the inertia of a single cluster that holds every
 * point and has its centroid at their mean.
 *
 * Badly placed centroids make the result negative; return it as it is. The points are not all
 * equal, so the baseline is above 0.
 *
 * @example
 * varianceExplained([[0], [2], [6], [8]], [0, 0, 1, 1], [[1], [7]]);
 * // → 0.9
 */
export function varianceExplained(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
): number {
  throw new Error('TODO');
}
