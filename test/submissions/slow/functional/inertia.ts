import { members, squaredDistance } from './lloyd.js';
import { columns, mean, sum } from './warmup.js';

export const clusterInertias = (points, labels, centroids) =>
  centroids.map((centroid, c) =>
    sum(members(points, labels, c).map((p) => squaredDistance(p, centroid))),
  );

export const inertia = (...args: [unknown, unknown, unknown]) => sum(clusterInertias(...args));

export const varianceExplained = (points, labels, centroids) =>
  1 -
  inertia(points, labels, centroids) /
    inertia(
      points,
      points.map(() => 0),
      [columns(points).map(mean)],
    );
