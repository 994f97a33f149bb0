// Lesson 12: A palette for a picture
// Read it with `npx kmeans-kit read palette`.
// When you are stuck, try `npx kmeans-kit hint palette`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Take all chance from `random`, and never from Math.random.
// - Trust the input. No list is empty, and every number is finite.
// - A pixel, or a colour, is a point [red, green, blue], each from 0 to 255.
// - Other points may have any number of columns. Centroids have as many as their points.

import type { Point, Random } from './types';
// To use your earlier work, remove the two slashes from the next lines.
// import { assign, squaredDistance } from './lloyd';
// import { kMeansPlusPlus } from './seeding';
// import { mean } from './warmup';

/** Centroids, and for each the number of points that it has taken in so far. */
export interface Tally {
  centroids: number[][];
  counts: number[];
}

/**
 * For each pixel, in order, the colour of `palette` that is nearest to it by Euclidean distance.
 * In a tie, any of the nearest will do.
 *
 * @example
 * repaint([[250, 10, 0], [20, 20, 20], [200, 40, 40]], [[0, 0, 0], [255, 0, 0]]);
 * // → [[255, 0, 0], [0, 0, 0], [255, 0, 0]]
 */
export function repaint(pixels: readonly Point[], palette: readonly Point[]): number[][] {
  throw new Error('TODO');
}

/**
 * How far the colours have moved. The two lists are equally long. Take the squared distance from
 * each original pixel to the repainted pixel with the same index. Return the square root of the
 * mean of those, which has one term for each pixel.
 *
 * @example
 * colourError([[0, 0, 0], [9, 9, 9]], [[1, 0, 0], [9, 2, 9]]);
 * // → 5
 */
export function colourError(original: readonly Point[], repainted: readonly Point[]): number {
  throw new Error('TODO');
}

/**
 * How many bits it takes to store a picture with a palette of k colours, where k is from 1 to 256.
 * Each colour of the palette takes 24 bits. Each pixel takes b bits, where b is the smallest whole
 * number for which 2 ** b is k or more. So with one colour, b is 0.
 *
 * @example
 * pictureBits(100, 5);
 * // → 420
 */
export function pictureBits(pixelCount: number, k: number): number {
  throw new Error('TODO');
}

/**
 * One step of mini-batch k-means. Centroid c is the mean of `counts[c]` earlier points, a whole
 * number that may be 0.
 *
 * First give every point of `batch` to its nearest centroid, before any centroid moves. No point
 * has two nearest. Then return each centroid at the mean of its earlier points and its new ones
 * together, and its count raised by the number of new ones. A centroid that gets no new point
 * keeps its place and its count. Centroids keep their order.
 *
 * @example
 * miniBatchStep([[6], [10], [50]], [[2], [40], [90]], [2, 0, 7]);
 * // → { centroids: [[5], [50], [90]], counts: [4, 1, 7] }
 */
export function miniBatchStep(
  batch: readonly Point[],
  centroids: readonly Point[],
  counts: readonly number[],
): Tally {
  throw new Error('TODO');
}

/**
 * Starts from the centroids in `initial`, each with a count of 0, and makes exactly `steps` calls
 * of `miniBatchStep`, each from the centroids and counts that the one before gave. Returns the
 * last centroids, in the order of `initial`.
 *
 * Each step has a new batch of `batchSize` points. Draw each of them from all of `points`, with
 * the same chance for every row. So a row may come twice, and a batch may be longer than
 * `points`. `steps` and `batchSize` are 1 or more.
 *
 * @example
 * miniBatchKMeans([[1], [1], [9]], [[0], [7], [50]], Math.random);
 * // → [[1], [9], [50]]
 */
export function miniBatchKMeans(
  points: readonly Point[],
  initial: readonly Point[],
  random: Random,
  steps = 50,
  batchSize = 100,
): number[][] {
  throw new Error('TODO');
}

/**
 * A palette of k colours for these pixels, in any order. Start from `kMeansPlusPlus` on all the
 * pixels, and run `miniBatchKMeans` once, with its default steps and batch size. Then round each
 * number to the nearest whole one. The pixels have at least k different colours.
 *
 * @example
 * choosePalette([[10, 0, 200], [10, 0, 200], [10, 0, 200], [11, 0, 200]], 1, Math.random);
 * // → [[10, 0, 200]]
 */
export function choosePalette(pixels: readonly Point[], k: number, random: Random): number[][] {
  throw new Error('TODO');
}
