// Lesson 4: Seeding
// Read it with `npx kmeans-kit read seeding`.
// When you are stuck, try `npx kmeans-kit hint seeding`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - k is at least 1, and at most the number of distinct points.
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Chances are exact: do not round them, however small, or use one draw for two picks.
// - A label is an index into the list of centroids.

import { inertia } from './inertia';
import { lloyd, squaredDistance } from './lloyd';
import type { Clustering, Point, Random } from './types';

/**
 * Picks k of the points at random, and returns them in any order.
 *
 * No index is picked twice, and every set of k indices is equally likely. (When two rows hold
 * the same numbers, both may be picked.)
 *
 * @example
 * randomCentroids([[1], [2], [3]], 3, Math.random).sort(); // Sorted, as the order is free.
 * // → [[1], [2], [3]]
 */
export function randomCentroids(points: readonly Point[], k: number, random: Random): number[][] {
  throw new Error('TODO');
}

/**
 * A stepping stone: it earns no points, and you may skip it.
 *
 * Picks an index of `weights` at random. The chance of index i is `weights[i]` divided by the
 * total of the weights, so a weight of 0 is never picked. No weight is negative, and at least one
 * is above 0. They need not add up to 1.
 *
 * @example
 * pickWeighted([0, 0, 5, 0], Math.random);
 * // → 2
 */
export function pickWeighted(weights: readonly number[], random: Random): number {
  throw new Error('TODO');
}

/**
 * Picks k of the points by the k-means++ rule, and returns them in the order of picking.
 *
 * For the first pick, every row is equally likely. For each later pick, a row's chance is in
 * proportion to its squared distance to the nearest of all the picks so far. Draw one row for
 * each pick and keep it: do not draw several and choose the best, as "greedy" k-means++ does.
 *
 * @example
 * kMeansPlusPlus([[1], [1], [1], [8]], 2, Math.random).sort(); // A second [1] has no chance.
 * // → [[1], [8]]
 */
export function kMeansPlusPlus(points: readonly Point[], k: number, random: Random): number[][] {
  throw new Error('TODO');
}

/**
 * The whole of k-means. Makes `restarts` runs (1 or more), each of them `lloyd` from a fresh
 * `kMeansPlusPlus` start, and returns the centroids, labels and inertia of the run with the
 * lowest inertia. Leave `lloyd` its default `maxIterations`. The clusters may come in any
 * order.
 *
 * @example
 * kMeans([[0, 0], [0, 2], [9, 0], [9, 2]], 2, Math.random).inertia;
 * // → 4
 */
export function kMeans(
  points: readonly Point[],
  k: number,
  random: Random,
  restarts = 25,
): Clustering {
  throw new Error('TODO');
}
