import { assign, squaredDistance } from './lloyd';
import { kMeansPlusPlus } from './seeding';

export function repaint(pixels, palette) {
  const result = [];
  for (let i = 0; i < pixels.length; i++) {
    let best = 0;
    for (let c = 1; c < palette.length; c++) {
      if (squaredDistance(pixels[i], palette[c]) <= squaredDistance(pixels[i], palette[best]))
        best = c;
    }
    result.push(palette[best]);
  }
  return result;
}

export function colourError(original, repainted) {
  let total = 0;
  for (let i = 0; i < original.length; i++) total += squaredDistance(original[i], repainted[i]);
  return Math.sqrt(total / original.length);
}

export function pictureBits(pixelCount, k) {
  let bits = 0;
  while (2 ** bits < k) bits++;
  return pixelCount * bits + k * 24;
}

export function miniBatchStep(batch, centroids, counts) {
  const labels = assign(batch, centroids);
  const newCentroids = [];
  const newCounts = [];
  for (let c = 0; c < centroids.length; c++) {
    const members = batch.filter((point, i) => labels[i] === c);
    newCounts.push(counts[c] + members.length);
    if (members.length === 0) {
      newCentroids.push(centroids[c]);
      continue;
    }
    const centroid = [];
    for (let j = 0; j < centroids[c].length; j++) {
      let sum = counts[c] * centroids[c][j];
      for (const point of members) sum += point[j];
      centroid.push(sum / newCounts[c]);
    }
    newCentroids.push(centroid);
  }
  return { centroids: newCentroids, counts: newCounts };
}

export function miniBatchKMeans(points, initial, random, steps = 50, batchSize = 100) {
  let centroids = initial;
  let counts = new Array(initial.length).fill(0);
  for (let step = 1; step <= steps; step++) {
    const batch = [];
    while (batch.length < batchSize) batch.push(points[Math.floor(random() * points.length)]);
    const result = miniBatchStep(batch, centroids, counts);
    centroids = result.centroids;
    counts = result.counts;
  }
  return centroids;
}

export function choosePalette(pixels, k, random) {
  const start = kMeansPlusPlus(pixels, k, random);
  const palette = [];
  for (const colour of miniBatchKMeans(pixels, start, random)) {
    palette.push([Math.round(colour[0]), Math.round(colour[1]), Math.round(colour[2])]);
  }
  return palette;
}
