// Lesson 5: The elbow
// Read it with `npx kmeans-kit read elbow`.
// When you are stuck, try `npx kmeans-kit hint elbow`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { kMeans } from './seeding';
import type { Point, Random } from './types';

/**
 * The inertia of `kMeans` for each k from 1 up to and including `maxK`. Entry i is for k = i + 1.
 * `maxK` is at least 1, and at most the number of distinct points.
 *
 * @example
 * inertiaCurve([[0], [2], [6], [8]], 3, Math.random);
 * // → [40, 4, 2]
 */
export function inertiaCurve(points: readonly Point[], maxK: number, random: Random): number[] {
  throw new Error('TODO');
}

/**
 * The k at the elbow of an inertia curve, in which entry i is for k = i + 1.
 *
 * Take the logarithm of every entry. Picture a straight line from the first logarithm to the
 * last. Return the k (not the index) whose logarithm lies farthest below that line. An entry
 * above the line never wins, however far away it is.
 *
 * The curve has 3 or more entries, all above 0, and it may go up in places. One entry is the
 * clear winner, and lies clearly below the line.
 *
 * @example
 * findElbow([1024, 256, 16, 8, 4]);
 * // → 3
 */
export function findElbow(curve: readonly number[]): number {
  throw new Error('TODO');
}
