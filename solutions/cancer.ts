import { assign } from './lloyd';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

/** Starts with every row in training, and moves rows at random into the test set. */
export function splitRows(
  count: number,
  testCount: number,
  random: Random,
): { train: number[]; test: number[] } {
  const train = Array.from({ length: count }, (_, i) => i);
  const test: number[] = [];
  while (test.length < testCount) {
    const [drawn] = train.splice(Math.floor(random() * train.length), 1);
    test.push(drawn);
  }
  return { train, test };
}

/** Each cluster's members vote for its name with their classes. */
export function nameClusters(
  labels: readonly number[],
  truth: readonly number[],
  k: number,
): number[] {
  return Array.from({ length: k }, (_, c) => commonest(truth.filter((_, i) => labels[i] === c)));
}

/** Learns from the training rows alone, then gives each test row its nearest cluster's name. */
export function predictHeldOut(
  train: readonly Point[],
  truth: readonly number[],
  test: readonly Point[],
  k: number,
  random: Random,
): number[] {
  const scaler = fitMinMax(train);
  const { labels, centroids } = kMeans(transform(train, scaler), k, random);
  const names = nameClusters(labels, truth, k);
  return assign(transform(test, scaler), centroids).map((label) => names[label]);
}

function commonest(values: readonly number[]): number {
  const votes = new Map<number, number>();
  for (const value of values) votes.set(value, (votes.get(value) ?? 0) + 1);

  let winner = { value: values[0], count: 0 };
  for (const [value, count] of votes) {
    if (count > winner.count) winner = { value, count };
  }
  return winner.value;
}
