import { kMeans } from './seeding';
import type { Point, Random } from './types';

/** The inertia of k-means with k = 1, 2, … maxK. */
export function inertiaCurve(points: readonly Point[], maxK: number, random: Random): number[] {
  const curve: number[] = [];
  for (let k = 1; k <= maxK; k++) curve.push(kMeans(points, k, random).inertia);
  return curve;
}

/** The k at which the logged curve sags farthest below the line that joins its ends. */
export function findElbow(curve: readonly number[]): number {
  const logs = curve.map((inertia) => Math.log(inertia));
  const last = logs.length - 1;
  const slope = (logs[last] - logs[0]) / last;
  const sags = logs.map((log, i) => logs[0] + slope * i - log);
  const deepest = sags.reduce((best, sag, i) => (sag > sags[best] ? i : best), 0);
  return deepest + 1; // Entry 0 is k = 1.
}
