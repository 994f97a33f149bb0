import { members, same } from './lloyd.js';
import { quartiles } from './songs.js';
import { columns, maxBy, range, sum } from './warmup.js';

export const manhattanDistance = (a, b) => sum(a.map((x, j) => Math.abs(x - b[j])));

export const kMedians = (points, centroids, maxIterations = 300) => {
  const labels = points.map((p) =>
    maxBy(range(centroids.length), (c) => -manhattanDistance(p, centroids[c])),
  );
  const next = centroids.map((old, c) =>
    labels.includes(c)
      ? columns(members(points, labels, c)).map((values) => quartiles(values).median)
      : old,
  );
  return maxIterations === 0 || same(centroids, next)
    ? { centroids, labels }
    : kMedians(points, next, maxIterations - 1);
};

export const weightedCentroids = (points, weights, labels, previous) =>
  previous.map((old, c) =>
    labels.includes(c)
      ? columns(
          members(
            points.map((p, i) => p.map((x) => x * weights[i])),
            labels,
            c,
          ),
        ).map((values) => sum(values) / sum(members(weights, labels, c)))
      : old,
  );
