import { inertia } from './inertia';
import { lloyd, squaredDistance } from './lloyd';
import { assert } from './numerics';
import Sampler from './sampler';
import type { Point, Random } from './types';

export const DEFAULT_RESTARTS = 25;

export function randomCentroids(points: readonly Point[], k: number, random: Random) {
  const order = new Sampler(random).shuffledIndices(points.length);
  return Array.from(order.subarray(0, k), (i) => Float64Array.from(points[i]));
}

export function pickWeighted(weights: ArrayLike<number>, random: Random): number {
  return new Sampler(random).weighted(weights);
}

function* spreadOut(points: readonly Point[], sampler: Sampler): Generator<Float64Array> {
  const nearest = new Float64Array(points.length).fill(Infinity);
  for (let pick = sampler.below(points.length); ; pick = sampler.weighted(nearest)) {
    yield Float64Array.from(points[pick]);
    for (let i = 0; i < points.length; i++) {
      nearest[i] = Math.min(nearest[i], squaredDistance(points[i], points[pick]));
    }
  }
}

export function kMeansPlusPlus(points: readonly Point[], k: number, random: Random) {
  assert(Number.isInteger(k) && k >= 1 && k <= points.length, `k = ${k} is out of range`);
  const picks = spreadOut(points, new Sampler(random));
  return Array.from({ length: k }, () => picks.next().value);
}

export function kMeans(
  points: readonly Point[],
  k: number,
  random: Random,
  restarts = DEFAULT_RESTARTS,
  seed = kMeansPlusPlus,
) {
  let best;
  for (let restart = 0; restart < restarts; restart++) {
    const run = lloyd(points, seed(points, k, random));
    const { centroids, labels } = run;
    const cost = inertia(points, labels, centroids);
    if (cost < (best?.inertia ?? Infinity))
      best = { centroids, labels, inertia: cost, restart, run };
    if (cost === 0) break;
  }
  return Object.freeze(best);
}
