// Lesson 10: Messy songs
// Read it with `npx kmeans-kit read songs`.
// When you are stuck, try `npx kmeans-kit hint songs`.
//
// These rules hold for every function here:
// - Do not change the arguments.
// - Trust the input. There is at least one point, all points have the same length, and every
//   number is finite.
// - Take all chance from `random`, never from Math.random. Call it as often as you like.
// - Where `kMeans` is named, leave its number of restarts at the default.

import { matchedAccuracy } from './iris';
import { fitStandard, transform } from './scaling';
import { kMeans } from './seeding';
import { silhouetteScore } from './silhouette';
import type { Point, Random, Song, Verdict } from './types';
// To use your warm-up, remove the two slashes from the next line.
// import { column, mean } from './warmup';

/**
 * Turns strings into numbers. There is at least one value, and any string can occur.
 *
 * - `classes`: each distinct string once, in the order that `sort()` gives with no argument.
 *   That order puts "Z" before "a".
 * - `codes`: for each value, in order, its index in `classes`.
 *
 * @example
 * encodeLabels(['pop', 'jazz', 'pop', 'Soul']);
 * // → { classes: ['Soul', 'jazz', 'pop'], codes: [2, 1, 2, 0] }
 */
export function encodeLabels(values: readonly string[]): { classes: string[]; codes: number[] } {
  throw new Error('TODO');
}

/**
 * The quartiles of n numbers (1 or more), which can come in any order.
 *
 * With the numbers in ascending order, read off the value at position (n - 1) * p, counting from
 * 0, where p is 0.25 for `q1`, 0.5 for `median` and 0.75 for `q3`. Between two positions,
 * interpolate along a straight line: position 2.25 is a quarter of the way from the value at 2
 * to the value at 3.
 *
 * @example
 * quartiles([40, 8, 20, 4]);
 * // → { q1: 7, median: 14, q3: 25 }
 */
export function quartiles(values: readonly number[]): { q1: number; median: number; q3: number } {
  throw new Error('TODO');
}

/**
 * The indices, in ascending order, of the rows that are not an outlier in any column.
 *
 * Each column has two fences, at q1 - 1.5 * IQR and at q3 + 1.5 * IQR, where q1 and q3 are its
 * `quartiles` and IQR is q3 - q1. A value beyond a fence is an outlier, and a value exactly on a
 * fence is not. Work out the fences once, from all the rows.
 *
 * @example
 * inlierRows([[3, 5], [90, 5], [1, 5], [4, 5], [2, 5]]);
 * // → [0, 2, 3, 4]
 */
export function inlierRows(points: readonly Point[]): number[] {
  throw new Error('TODO');
}

/**
 * For each column, its variance divided by the total of all the columns' variances, so that the
 * shares add up to 1. A variance is the mean of the squared gaps from the column's mean.
 * At least one column is not constant.
 *
 * @example
 * varianceShares([[0, 10, 5], [2, 16, 5]]);
 * // → [0.1, 0.9, 0]
 */
export function varianceShares(points: readonly Point[]): number[] {
  throw new Error('TODO');
}

/**
 * Runs `kMeans` on the songs twice: on the numbers as they are (`raw`), and standard scaled
 * (`scaled`). A song's point is its popularity, danceability, acousticness, loudness and energy,
 * and never its genre. Keep every song, outliers too. k is the number of distinct genres, which
 * is from 2 to 6, and at most the number of distinct points.
 *
 * Each verdict holds:
 * - `labels`: those of `kMeans`, one for each song, in order.
 * - `silhouette`: their `silhouetteScore`, on the points that were clustered, raw or scaled.
 * - `accuracy`: their `matchedAccuracy` against the genres.
 *
 * @example
 * const song = (genre, popularity, x) => (
 *   { genre, popularity, danceability: x, acousticness: x, loudness: x, energy: x }
 * );
 * const songs = [song('folk', 5, 0), song('folk', 80, 0), song('pop', 5, 1), song('pop', 80, 1)];
 * const { raw, scaled } = compareScalings(songs, Math.random);
 * [raw.accuracy, scaled.accuracy];
 * // → [0.5, 1]
 */
export function compareScalings(
  songs: readonly Song[],
  random: Random,
): { raw: Verdict; scaled: Verdict } {
  throw new Error('TODO');
}
