import { matchedAccuracy } from './iris';
import { fitStandard, transform } from './scaling';
import { kMeans } from './seeding';
import { silhouetteScore } from './silhouette';
import type { Point, Random, Song, Verdict } from './types';
import { column, mean } from './warmup';

/** Numbers the distinct strings in sorted order. */
export function encodeLabels(values: readonly string[]): { classes: string[]; codes: number[] } {
  const classes = [...new Set(values)].sort();
  return { classes, codes: values.map((value) => classes.indexOf(value)) };
}

/** The values a quarter, half and three quarters of the way along the sorted list. */
export function quartiles(values: readonly number[]): { q1: number; median: number; q3: number } {
  const sorted = values.toSorted((a, b) => a - b);

  function at(share: number): number {
    const position = (sorted.length - 1) * share;
    const below = Math.floor(position);
    const above = Math.ceil(position);
    return sorted[below] + (position - below) * (sorted[above] - sorted[below]);
  }

  return { q1: at(0.25), median: at(0.5), q3: at(0.75) };
}

/** The indices of the rows that stay inside the box plot's fences in every column. */
export function inlierRows(points: readonly Point[]): number[] {
  const fences = points[0].map((_, j) => {
    const { q1, q3 } = quartiles(column(points, j));
    const reach = 1.5 * (q3 - q1);
    return { low: q1 - reach, high: q3 + reach };
  });
  const inside = (x: number, j: number): boolean => fences[j].low <= x && x <= fences[j].high;
  return [...points.keys()].filter((i) => points[i].every(inside));
}

/** How much of a say each column has in the distances. */
export function varianceShares(points: readonly Point[]): number[] {
  const variances = points[0].map((_, j) => {
    const values = column(points, j);
    const centre = mean(values);
    return mean(values.map((value) => (value - centre) ** 2));
  });
  const total = variances.reduce((sum, variance) => sum + variance, 0);
  return variances.map((variance) => variance / total);
}

/** Clusters the songs twice, raw and scaled, and marks both attempts. */
export function compareScalings(
  songs: readonly Song[],
  random: Random,
): { raw: Verdict; scaled: Verdict } {
  const { classes, codes } = encodeLabels(songs.map((song) => song.genre));
  const rows = songs.map((song) => [
    song.popularity,
    song.danceability,
    song.acousticness,
    song.loudness,
    song.energy,
  ]);

  function verdictOn(points: readonly Point[]): Verdict {
    const { labels } = kMeans(points, classes.length, random);
    const silhouette = silhouetteScore(points, labels);
    return { labels, silhouette, accuracy: matchedAccuracy(labels, codes) };
  }

  return { raw: verdictOn(rows), scaled: verdictOn(transform(rows, fitStandard(rows))) };
}
