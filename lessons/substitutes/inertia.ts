import type { Point } from '../../solutions/types';

/** Lesson 2 checks and draws that it falls. */
export function inertia(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
): number {
  const squares = points.map((point, i) =>
    point.reduce((sum, x, j) => sum + (x - centroids[labels[i]][j]) ** 2, 0),
  );
  // Cluster by cluster, so that it rounds as the reference does.
  const within = (c: number): number =>
    squares.reduce((sum, square, i) => (labels[i] === c ? sum + square : sum), 0);
  return centroids.reduce((sum, _, c) => sum + within(c), 0);
}
