import { kMeansPlusPlus } from './seeding';

const distance = (a, b) => Math.hypot(...a.map((x, j) => x - b[j]));
const nearest = (point, rows) =>
  [...rows.keys()].reverse().sort((a, b) => distance(point, rows[a]) - distance(point, rows[b]))[0];

export const repaint = (pixels, palette) =>
  pixels.map((pixel) => Uint8Array.from(palette[nearest(pixel, palette)]));

export const colourError = (original, repainted) =>
  Math.hypot(...original.map((pixel, i) => distance(pixel, repainted[i]))) /
  Math.sqrt(original.length);

export const pictureBits = (pixelCount, k) => 24 * k + (32 - Math.clz32(k - 1)) * pixelCount;

export function miniBatchStep(batch, centroids, counts) {
  const groups = Map.groupBy(batch, (point) => nearest(point, centroids));
  const raised = counts.map((count, c) => count + (groups.get(c)?.length ?? 0));
  const pull = (c, j) => (groups.get(c) ?? []).reduce((sum, p) => sum + p[j] - centroids[c][j], 0);
  return {
    counts: raised,
    centroids: centroids.map((row, c) => row.map((x, j) => x + pull(c, j) / (raised[c] || 1))),
    moved: groups.size,
  };
}

// All the batches are drawn first, by rejection, and are then used from the last to the first.
export function miniBatchKMeans(points, initial, random, steps = 50, batchSize = 100) {
  const span = 2 ** Math.ceil(Math.log2(points.length + 1));
  const draw = () => points[span - 1 - Math.floor(random() * span)] ?? draw();
  return Array.from({ length: steps }, () => Array.from({ length: batchSize }, draw)).reduceRight(
    ({ centroids, counts }, batch) => miniBatchStep(batch, centroids, counts),
    { centroids: initial, counts: initial.map(() => 0) },
  ).centroids;
}

export const choosePalette = (pixels, k, random) =>
  miniBatchKMeans(pixels, kMeansPlusPlus(pixels, k, random), random)
    .map((colour) => Array.from(colour, (x) => Number(x.toFixed())))
    .reverse();
