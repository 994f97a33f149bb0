import * as geometry from './lloyd';
import { KahanSum, Moments } from './numerics';
import type { Point } from './types';

type Scored = [points: readonly Point[], labels: ArrayLike<number>, centroids: readonly Point[]];

function clusterInertias(...[points, labels, centroids]: Scored): Float64Array {
  const sums = centroids.map(() => new KahanSum());
  for (const [i, point] of points.entries()) {
    sums[labels[i]].add(geometry.squaredDistance(point, centroids[labels[i]]));
  }
  return Float64Array.from(sums, (sum) => sum.value);
}

function totalInertia(...scored: Scored): number {
  return KahanSum.of(clusterInertias(...scored));
}

function varianceExplained(...scored: Scored): number {
  const baseline = KahanSum.of(Moments.ofColumns(scored[0]).map((m) => m.variance * m.count));
  return 1 - totalInertia(...scored) / baseline;
}

export { clusterInertias, totalInertia as inertia, varianceExplained };
