import { squaredDistance } from './lloyd';
import { kMeans } from './seeding';
import type { Point, Random } from './types';
import { mean } from './warmup';

/** For each point, from -1 to 1: how much nearer its own cluster is than the next best. */
export function silhouetteSamples(points: readonly Point[], labels: readonly number[]): number[] {
  // Labels may have gaps, so number the clusters afresh: 0, 1, 2, …
  const distinct = [...new Set(labels)];
  const clusterOf = labels.map((label) => distinct.indexOf(label));
  const sizes = distinct.map(() => 0);
  for (const c of clusterOf) sizes[c]++;

  const totals = distinct.map(() => 0);
  return points.map((point, i) => {
    const own = clusterOf[i];
    if (sizes[own] === 1) return 0;

    totals.fill(0);
    for (let other = 0; other < points.length; other++) {
      totals[clusterOf[other]] += Math.sqrt(squaredDistance(point, points[other]));
    }

    // The point added 0 to its own cluster's total, and must not be counted either.
    const a = totals[own] / (sizes[own] - 1);
    let b = Infinity;
    for (let c = 0; c < totals.length; c++) {
      if (c !== own) b = Math.min(b, totals[c] / sizes[c]);
    }
    return a === b ? 0 : (b - a) / Math.max(a, b);
  });
}

/** The mean silhouette of all the points. */
export function silhouetteScore(points: readonly Point[], labels: readonly number[]): number {
  return mean(silhouetteSamples(points, labels));
}

/** The k from 2 to maxK whose clustering has the highest silhouette score. */
export function bestKBySilhouette(points: readonly Point[], maxK: number, random: Random): number {
  let best = { k: 2, score: -Infinity };
  for (let k = 2; k <= maxK; k++) {
    const score = silhouetteScore(points, kMeans(points, k, random).labels);
    if (score > best.score) best = { k, score };
  }
  return best.k;
}
