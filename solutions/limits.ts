import { quartiles } from './songs';
import type { Point } from './types';
import { column } from './warmup';

/** The length of a walk from a to b along a grid of streets. */
export function manhattanDistance(a: Point, b: Point): number {
  return a.reduce((total, x, j) => total + Math.abs(x - b[j]), 0);
}

/** Lloyd's loop with both halves swapped: Manhattan distance to assign, medians to update. */
export function kMedians(
  points: readonly Point[],
  initial: readonly Point[],
  maxIterations = 300,
): { centroids: number[][]; labels: number[] } {
  let centroids = initial.map((centroid) => [...centroid]);
  let labels = assignByManhattan(points, centroids);

  for (let step = 0; step < maxIterations; step++) {
    const before = labels;
    centroids = updateMedians(points, labels, centroids);
    labels = assignByManhattan(points, centroids);
    if (labels.every((label, i) => label === before[i])) break;
  }
  return { centroids, labels };
}

/** Each cluster's mean, in which a point of weight 3 counts as three points. */
export function weightedCentroids(
  points: readonly Point[],
  weights: readonly number[],
  labels: readonly number[],
  previous: readonly Point[],
): number[][] {
  return previous.map((centroid, c) => {
    const members = [...points.keys()].filter((i) => labels[i] === c);
    if (members.length === 0) return [...centroid];
    const totalWeight = members.reduce((sum, i) => sum + weights[i], 0);
    return centroid.map(
      (_, j) => members.reduce((sum, i) => sum + weights[i] * points[i][j], 0) / totalWeight,
    );
  });
}

function assignByManhattan(points: readonly Point[], centroids: readonly Point[]): number[] {
  return points.map((point) => {
    const distances = centroids.map((centroid) => manhattanDistance(point, centroid));
    return distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  });
}

function updateMedians(
  points: readonly Point[],
  labels: readonly number[],
  previous: readonly Point[],
): number[][] {
  return previous.map((centroid, c) => {
    const members = points.filter((_, i) => labels[i] === c);
    if (members.length === 0) return [...centroid];
    return centroid.map((_, j) => quartiles(column(members, j)).median);
  });
}
