import { inertia } from './inertia.js';
import { lloyd, squaredDistance } from './lloyd.js';
import { maxBy, range, sum } from './warmup.js';

export const draw = (items, k, random) => {
  if (k === 0) return [];
  const i = Math.floor(random() * items.length);
  return [items[i], ...draw(items.toSpliced(i, 1), k - 1, random)];
};

export const randomCentroids = (points, k, random) => draw(points, k, random).map((p) => [...p]);

export const pickWeighted = (weights, random) => {
  const dart = random() * sum(weights);
  return weights.map((_, i) => sum(weights.slice(0, i + 1))).findIndex((end) => dart < end);
};

export const kMeansPlusPlus = (points, k, random) =>
  range(k - 1).reduce(
    (picks) => [
      ...picks,
      points[
        pickWeighted(
          points.map((p) => Math.min(...picks.map((q) => squaredDistance(p, q)))),
          random,
        )
      ],
    ],
    randomCentroids(points, 1, random),
  );

export const kMeans = (points, k, random, restarts = 25) =>
  maxBy(
    range(restarts)
      .map(() => kMeansPlusPlus(points, k, random))
      .map((start) => lloyd(points, start))
      .map(({ centroids, labels }) => ({
        centroids,
        labels,
        inertia: inertia(points, labels, centroids),
      })),
    (run) => -run.inertia,
  );
