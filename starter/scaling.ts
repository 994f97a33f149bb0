// Lesson 1: Scaling
// Read it with `npx kmeans-kit read scaling`.
// When you are stuck, try `npx kmeans-kit hint scaling`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.

import type { Point, Scaler } from './types';
// To use your warm-up, remove the two slashes from the next line.
// import { column, mean } from './warmup';

/**
 * Learns a scaler that maps each column of `points` onto the range 0 to 1.
 *
 * For column j, `offset[j]` is its minimum, and `scale[j]` is its maximum minus its minimum.
 * A column whose values are all the same gets a scale of 1.
 *
 * @example
 * fitMinMax([[20, 7], [30, 7], [60, 7]]);
 * // → { offset: [20, 7], scale: [40, 1] }
 */
export function fitMinMax(points: readonly Point[]): Scaler {
  throw new Error('TODO');
}

/**
 * Learns a scaler that gives each column of `points` a mean of 0 and a standard deviation of 1.
 *
 * For column j, `offset[j]` is its mean, and `scale[j]` is its standard deviation: square each
 * value's gap from the mean, add those up, divide by the number of points (n, not n - 1), and
 * take the square root.
 *
 * A column whose values are all the same gets a scale of 1. To spot one, compare the values:
 * rounding gives 0.1, 0.1, 0.1 a tiny deviation that is not quite 0.
 *
 * @example
 * fitStandard([[2, 7], [8, 7]]);
 * // → { offset: [5, 7], scale: [3, 1] }
 */
export function fitStandard(points: readonly Point[]): Scaler {
  throw new Error('TODO');
}

/**
 * Applies a scaler: each number x in column j becomes (x - offset[j]) / scale[j].
 *
 * The points need not be those that the scaler was fitted on, so a result can lie below 0 or
 * above 1. Leave it there. The points keep their order, and no scale is 0.
 *
 * @example
 * transform([[30, 7], [80, 6]], { offset: [20, 7], scale: [40, 1] });
 * // → [[0.25, 0], [1.5, -1]]
 */
export function transform(points: readonly Point[], scaler: Scaler): number[][] {
  throw new Error('TODO');
}

/**
 * Undoes `transform`: each number x in column j becomes x * scale[j] + offset[j].
 * The points keep their order.
 *
 * @example
 * inverseTransform([[0.25, 0], [1.5, -1]], { offset: [20, 7], scale: [40, 1] });
 * // → [[30, 7], [80, 6]]
 */
export function inverseTransform(points: readonly Point[], scaler: Scaler): number[][] {
  throw new Error('TODO');
}
