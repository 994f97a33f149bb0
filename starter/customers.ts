// Lesson 8: Customer segments
// Read it with `npx kmeans-kit read customers`.
// When you are stuck, try `npx kmeans-kit hint customers`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { findElbow, inertiaCurve } from './elbow';
import { fitStandard, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';
import type { Customer, Random, Segment } from './types';

/**
 * Clusters customers by income and spending, standard scaled. Age plays no part. Choose k with
 * `findElbow`, from the inertia curve of the scaled points for k = 1 to 10, and run `kMeans` on
 * the scaled points with that k.
 *
 * The result holds:
 * - `segments`: one for each cluster, with its number of customers (`size`) and its centroid
 *   (`income` and `spending`) back in the units of `customers`. The largest segment comes first,
 *   and the smallest last. Segments of equal size may come in any order.
 * - `labels`: for each customer, in order, the index of their segment in that sorted list.
 *
 * There are 11 or more distinct pairs of income and spending.
 *
 * @example
 * const customers = [20, 21, 22, 23, 80, 81, 82, 83, 84, 85, 86].map((income) => (
 *   { age: 30, income, spending: 100 - income }
 * ));
 * segmentCustomers(customers, Math.random);
 * // → {
 * //   segments: [
 * //     { size: 7, income: 83, spending: 17 },
 * //     { size: 4, income: 21.5, spending: 78.5 },
 * //   ],
 * //   labels: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0],
 * // }
 */
export function segmentCustomers(
  customers: readonly Customer[],
  random: Random,
): { segments: Segment[]; labels: number[] } {
  throw new Error('TODO');
}
