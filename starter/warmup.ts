// Lesson 0: Warm-up
// Read it with `npx kmeans-kit read warmup`.
// When you are stuck, try `npx kmeans-kit hint warmup`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
//
// Both functions are stepping stones: they earn no points, and later lessons can use them.
// Replace each `throw` line with your own code, and save.

import type { Point } from './types';

/**
 * The mean of a list of numbers: their total, divided by how many there are.
 * The list holds at least one number.
 *
 * @example
 * mean([1, 2, 9]);
 * // → 4
 */
export function mean(values: readonly number[]): number {
  throw new Error('TODO');
}

/**
 * One column of a table: the number at index `j` of each point, in the order of the points.
 * Indices start at 0, and column `j` exists.
 *
 * @example
 * column([[25, 30000], [40, 52000], [61, 47000]], 0);
 * // → [25, 40, 61]
 */
export function column(points: readonly Point[], j: number): number[] {
  throw new Error('TODO');
}
