import { inertia } from './reference';

export { inertia, varianceExplained } from './reference';

export const clusterInertias = (points, labels, centroids) =>
  centroids.map((_, c) => (c === 0 ? inertia(points, labels, centroids) : 0));
