import { assign } from './lloyd';
import { argMax } from './numerics';
import Sampler from './sampler';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

export function splitRows(count: number, testCount: number, random: Random) {
  const order = new Sampler(random).shuffledIndices(count);
  return { train: order.subarray(testCount), test: order.subarray(0, testCount), order };
}

export function nameClusters(labels: readonly number[], truth: readonly number[], k: number) {
  const votes = Array.from({ length: k }, () => new Uint32Array(1000));
  labels.forEach((label, i) => votes[label][truth[i]]++);
  return Uint16Array.from(votes, argMax);
}

export function predictHeldOut(
  train: readonly Point[],
  truth: readonly number[],
  test: readonly Point[],
  k: number,
  random: Random,
) {
  const scaler = fitMinMax(train);
  const model = kMeans(transform(train, scaler), k, random);
  const names = nameClusters(model.labels, truth, k);
  return assign(transform(test, scaler), model.centroids).map((cluster) => names[cluster]);
}
