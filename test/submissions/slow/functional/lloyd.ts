import type { Point } from './types.js';
import { columns, maxBy, mean, range } from './warmup.js';

type Points = readonly Point[];

export const distance = (a: Point, b: Point) => Math.hypot(...a.map((x, j) => x - b[j]));
export const squaredDistance = (a: Point, b: Point) => distance(a, b) ** 2;

export const assign = (points: Points, centroids: Points) =>
  points.map((point) => maxBy(range(centroids.length), (c) => -distance(point, centroids[c])));

export const members = <T>(items: readonly T[], labels: readonly number[], label: number) =>
  items.filter((_, i) => labels[i] === label);

export const updateCentroids = (points: Points, labels: readonly number[], previous: Points) =>
  previous.map((old, c) =>
    labels.includes(c) ? columns(members(points, labels, c)).map(mean) : [...old],
  );

export const same = (a: Points, b: Points) => a.flat().every((x, i) => x === b.flat()[i]);

const iterate = (points: Points, history: Points[], left: number) => {
  const centroids = history.at(-1)!;
  const labels = assign(points, centroids);
  const converged = history.length > 1 && same(centroids, history.at(-2)!);
  return converged || left === 0
    ? { centroids, labels, converged, history }
    : iterate(points, [...history, updateCentroids(points, labels, centroids)], left - 1);
};

export const lloyd = (points: Points, initial: Points, maxIterations = 300) =>
  iterate(points, [initial], maxIterations);
