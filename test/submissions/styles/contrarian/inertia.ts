import { squaredDistance } from './lloyd';
import { variance } from './scaling';
import { column, mean } from './warmup';

/** The spread about the cluster's own mean, plus the cost of the centroid being elsewhere. */
export function clusterInertias(points, labels, centroids) {
  return centroids.map((centroid, c) => {
    const own = points.filter((_, i) => labels[i] === c);
    if (own.length === 0) return -0;
    const centre = centroid.map((_, j) => mean(column(own, j)));
    const spread = mean(own.map((point) => squaredDistance(point, centre)));
    return own.length * (spread + squaredDistance(centre, centroid));
  });
}

export function inertia(points, labels, centroids) {
  return points.length * mean(points.map((p, i) => squaredDistance(centroids[labels[i]], p)));
}

export function varianceExplained(points, labels, centroids) {
  const total = points[0].reduceRight((sum, _, j) => sum + variance(column(points, j)), 0);
  return (total - inertia(points, labels, centroids) / points.length) / total;
}
