// Lesson 6: The silhouette
// Read it with `npx kmeans-kit read silhouette`.
// When you are stuck, try `npx kmeans-kit hint silhouette`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - `labels[i]` is the cluster of point i. Labels are whole numbers from 0 to 999, and may have
//   gaps, as in [7, 7, 2]. At least two different labels occur.
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { squaredDistance } from './lloyd';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

/**
 * The silhouette of each point, in order: (b - a) / max(a, b).
 *
 * - a is the mean distance from the point to the other members of its own cluster.
 * - b is found by taking, for each other cluster, the mean distance from the point to that
 *   cluster's members. b is the smallest of those means.
 *
 * Distances are Euclidean, and not squared. A point that is alone in its cluster scores 0, and
 * so does a point whose a and b are both 0. (A distance of 1e-9 or less may count as 0.)
 *
 * @example
 * silhouetteSamples([[0], [2], [10]], [7, 7, 2]);
 * // → [0.8, 0.75, 0]
 */
export function silhouetteSamples(points: readonly Point[], labels: readonly number[]): number[] {
  throw new Error('TODO');
}

/**
 * The mean of the silhouettes of all the points. Every point counts equally, and those that
 * score 0 count too.
 *
 * @example
 * silhouetteScore([[0], [2], [10], [50]], [7, 7, 2, 4]);
 * // → 0.3875
 */
export function silhouetteScore(points: readonly Point[], labels: readonly number[]): number {
  throw new Error('TODO');
}

/**
 * Runs `kMeans` for each k from 2 up to and including `maxK`, and returns the k whose labels get
 * the highest silhouette score.
 *
 * `maxK` is at least 2, less than the number of points, and at most the number of distinct
 * points. One k is the clear winner, though its score may be low.
 *
 * @example
 * bestKBySilhouette([[0], [1], [10], [11], [20], [21]], 4, Math.random);
 * // → 3
 */
export function bestKBySilhouette(points: readonly Point[], maxK: number, random: Random): number {
  throw new Error('TODO');
}
