import { kmeans } from 'ml-kmeans';
import type { Clustering, Point } from '../../solutions/types';
import { inertia } from './inertia';

const RESTARTS = 10;

/** For the figures of lessons 1 and 3: the best of a library's runs. */
export function kMeans(points: readonly Point[], k: number): Clustering {
  const runs = Array.from({ length: RESTARTS }, (_, i) => {
    const { centroids, clusters } = kmeans(points as number[][], k, { seed: i + 1, tolerance: 0 });
    return { centroids, labels: clusters, inertia: inertia(points, clusters, centroids) };
  });
  return runs.reduce((best, run) => (run.inertia < best.inertia ? run : best));
}
