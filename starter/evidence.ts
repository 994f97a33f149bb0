// Lesson 14: Are the clusters real?
// Read it with `npx kmeans-kit read evidence`.
// When you are stuck, try `npx kmeans-kit hint evidence`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Take all chance from `random`, and never from Math.random.
// - Trust the input. No list is empty, all points have the same length, and every number is finite.
// - `baselines`, `rounds` and `restarts` are 1 or more.

import type { Point, Random } from './types';
// To use your earlier work, remove the two slashes from the next lines.
// import { adjustedRandIndex } from './iris';
// import { assign } from './lloyd';
// import { kMeans } from './seeding';
// import { column, mean } from './warmup';

/** How much tighter a clustering is than those of baselines, and how much that is down to luck. */
export interface Gap {
  gap: number;
  error: number;
}

/**
 * Points with no clusters: as many rows and columns as `points` has. Each number has a draw of its
 * own, spread evenly between the lowest and the highest value of its column in `points`. It need
 * not be whole. A constant column keeps its value.
 *
 * @example
 * uniformBaseline([[2, 7], [5, 7]], Math.random).map(([x, y]) => [2 <= x && x <= 5, y]);
 * // → [[true, 7], [true, 7]]
 */
export function uniformBaseline(points: readonly Point[], random: Random): number[][] {
  throw new Error('TODO');
}

/**
 * Compares the inertia of the real points with those of B baselines. All are above 0. Take the
 * natural logarithm of each baseline's inertia. Then:
 *
 * - `gap` is the mean of those logarithms, minus the natural logarithm of `inertia`;
 * - `error` is their standard deviation (dividing by B), times the square root of 1 + 1 / B.
 *
 * @example
 * gapStatistic(10, [20, 80]);
 * // → { gap: 1.386294361, error: 0.848928455 }
 */
export function gapStatistic(inertia: number, baselineInertias: readonly number[]): Gap {
  throw new Error('TODO');
}

/**
 * Entry i is the `gapStatistic` for k = i + 1, for each k from 1 to `maxK`. It compares the inertia
 * of one `kMeans` on `points` with that of one `kMeans` on each of `baselines` different results of
 * `uniformBaseline`. You may use the same baselines for every k, or draw new ones for each.
 *
 * Pass `restarts` to every call of `kMeans`, and scale nothing. There are more than `maxK`
 * different points.
 *
 * @example
 * gapCurve([[0], [0.01], [0.02], [9], [9.01], [9.02]], 2, Math.random).map(({ gap }) => gap > 2);
 * // → [false, true]
 */
export function gapCurve(
  points: readonly Point[],
  maxK: number,
  random: Random,
  baselines = 10,
  restarts = 5,
): Gap[] {
  throw new Error('TODO');
}

/**
 * The number of clusters that a gap curve supports, where entry i is for k = i + 1. Find the entry
 * with the highest gap; no other is as high. The bar is that entry's gap minus 2 times that entry's
 * error. Return the smallest k whose gap is at the bar or above it. Gaps may be negative.
 *
 * An answer of 1 means that there is no evidence of clusters.
 *
 * @example
 * chooseByGap([{ gap: 0.1, error: 0.1 }, { gap: 0.9, error: 0.1 }, { gap: 1, error: 0.1 }]);
 * // → 2
 */
export function chooseByGap(curve: readonly Gap[]): number {
  throw new Error('TODO');
}

/**
 * As many rows as `points` has, in any order. Draw each from all of `points`, with the same chance
 * for every row, whatever was drawn before. So some rows come more than once, and some not at all.
 *
 * @example
 * resample([[1], [2], [3]], Math.random).length;
 * // → 3
 */
export function resample(points: readonly Point[], random: Random): number[][] {
  throw new Error('TODO');
}

/**
 * How well k clusters survive a change of sample. Run `kMeans` on `points` once, for their labels.
 * Then, `rounds` times: run `kMeans` on a new `resample`, `assign` all of `points` to the centroids
 * that it found, and take the `adjustedRandIndex` of those labels and the first ones. Return the
 * mean of the `rounds` indices.
 *
 * Pass `restarts` to every call of `kMeans`, and scale nothing. Every resample has at least k
 * different points.
 *
 * @example
 * stability(Array.from({ length: 80 }, (_, i) => [i < 40 ? i : i + 900]), 2, Math.random);
 * // → 1
 */
export function stability(
  points: readonly Point[],
  k: number,
  random: Random,
  rounds = 10,
  restarts = 5,
): number {
  throw new Error('TODO');
}
