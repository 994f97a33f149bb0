import { assign, squaredDistance } from './lloyd';
import { kMeansPlusPlus } from './seeding';
import type { Point, Random } from './types';
import { mean } from './warmup';

/** Centroids, and for each the number of points that it has taken in so far. */
export interface Tally {
  centroids: number[][];
  counts: number[];
}

/** Each pixel in the nearest colour of the palette. */
export function repaint(pixels: readonly Point[], palette: readonly Point[]): number[][] {
  return Array.from(assign(pixels, palette), (label) => [...palette[label]]);
}

/** How far a typical pixel's colour has moved: the root of the mean squared distance. */
export function colourError(original: readonly Point[], repainted: readonly Point[]): number {
  return Math.sqrt(mean(original.map((pixel, i) => squaredDistance(pixel, repainted[i]))));
}

/** The palette at 24 bits a colour, and an index into it for each pixel. */
export function pictureBits(pixelCount: number, k: number): number {
  return 24 * k + pixelCount * Math.ceil(Math.log2(k));
}

/** Keeps each centroid at the mean of all the points that it has ever taken in. */
export function miniBatchStep(
  batch: readonly Point[],
  centroids: readonly Point[],
  counts: readonly number[],
): Tally {
  const next = { centroids: centroids.map((centroid) => [...centroid]), counts: [...counts] };
  const labels = assign(batch, centroids);
  for (const [i, point] of batch.entries()) {
    const c = labels[i];
    next.counts[c] += 1;
    next.centroids[c] = next.centroids[c].map((x, j) => x + (point[j] - x) / next.counts[c]);
  }
  return next;
}

/** k-means that looks at a small random batch in each step, however many points there are. */
export function miniBatchKMeans(
  points: readonly Point[],
  initial: readonly Point[],
  random: Random,
  steps = 50,
  batchSize = 100,
): number[][] {
  const draw = (): Point => points[Math.floor(random() * points.length)];
  let tally = { centroids: initial.map((centroid) => [...centroid]), counts: initial.map(() => 0) };
  for (let step = 0; step < steps; step++) {
    const batch = Array.from({ length: batchSize }, draw);
    tally = miniBatchStep(batch, tally.centroids, tally.counts);
  }
  return tally.centroids;
}

/** k colours that suit the picture, in whole numbers as a screen needs them. */
export function choosePalette(pixels: readonly Point[], k: number, random: Random): number[][] {
  const centroids = miniBatchKMeans(pixels, kMeansPlusPlus(pixels, k, random), random);
  return centroids.map((colour) => colour.map(Math.round));
}
