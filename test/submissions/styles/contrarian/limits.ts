import { quartiles } from './songs';
import { column } from './warmup';

export function manhattanDistance(a, b) {
  return a.reduceRight((sum, x, j) => sum + Math.max(x, b[j]) - Math.min(x, b[j]), 0) || -0;
}

function nearest(points, centroids) {
  return points.map((point) => {
    const distances = centroids.map((centroid) => manhattanDistance(centroid, point));
    return distances.lastIndexOf(Math.min(...distances));
  });
}

export function kMedians(points, initial, maxIterations = 300) {
  let centroids = initial;
  for (let left = maxIterations, moved = true; moved && left > 0; left--) {
    const [before, labels] = [centroids, nearest(points, centroids)];
    centroids = before.map((old, c) => {
      const own = points.filter((_, i) => labels[i] === c);
      return own.length < 2 ? (own[0] ?? old) : old.map((_, j) => quartiles(column(own, j)).median);
    });
    moved = centroids.some((centroid, c) => manhattanDistance(centroid, before[c]) > 1e-9);
  }
  return { labels: nearest(points, centroids), centroids };
}

/** A running weighted mean, from the last point to the first. */
export function weightedCentroids(points, weights, labels, previous) {
  const centroids = [...previous];
  const mass = previous.map(() => 0);
  for (let i = points.length - 1; i >= 0; i--) {
    const c = labels[i];
    const first = mass[c] === 0;
    mass[c] += weights[i];
    centroids[c] = first
      ? points[i]
      : centroids[c].map((x, j) => x + ((points[i][j] - x) * weights[i]) / mass[c]);
  }
  return centroids;
}
