import { squaredDistance } from './lloyd';
import { argMax, KahanSum } from './numerics';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

const LABEL_LIMIT = 1_000;

export function silhouetteSamples(points: readonly Point[], labels: readonly number[]) {
  const sizes = new Map<number, number>();
  for (const label of labels) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  return Float64Array.from(points, (point, i) => {
    const own = labels[i];
    if (sizes.get(own) === 1) return 0;
    const totals = new Float64Array(LABEL_LIMIT);
    points.forEach((other, m) => (totals[labels[m]] += Math.sqrt(squaredDistance(point, other))));
    const a = totals[own] / (sizes.get(own)! - 1);
    let b = Infinity;
    for (const [label, size] of sizes) if (label !== own) b = Math.min(b, totals[label] / size);
    return a === b ? 0 : (b - a) / Math.max(a, b);
  });
}

export function silhouetteScore(points: readonly Point[], labels: readonly number[]): number {
  return KahanSum.of(silhouetteSamples(points, labels)) / points.length;
}

export function bestKBySilhouette(
  points: readonly Point[],
  maxK: number,
  random: Random,
  minK = 2,
) {
  const scores = new Float64Array(maxK + 1).fill(-Infinity);
  for (let k = minK; k <= maxK; k++)
    scores[k] = silhouetteScore(points, kMeans(points, k, random).labels);
  return argMax(scores);
}
