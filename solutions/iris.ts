import { findElbow, inertiaCurve } from './elbow';
import { fitMinMax, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';
import type { Flower, IrisResult, Random } from './types';
import { column } from './warmup';

/** Counts points: a row for each label that occurs, a column for each class, both ascending. */
export function confusionTable(labels: readonly number[], truth: readonly number[]): number[][] {
  const clusters = distinctAscending(labels);
  const classes = distinctAscending(truth);
  const table = clusters.map(() => classes.map(() => 0));
  for (let i = 0; i < labels.length; i++) {
    table[clusters.indexOf(labels[i])][classes.indexOf(truth[i])]++;
  }
  return table;
}

/** Every order of the numbers 0 to n - 1. */
export function permutations(n: number): number[][] {
  if (n === 0) return [[]];
  const orders: number[][] = [];
  // Slip the largest number into every place of every order of the smaller ones.
  for (const shorter of permutations(n - 1)) {
    for (let place = 0; place < n; place++) orders.push(shorter.toSpliced(place, 0, n - 1));
  }
  return orders;
}

/** The share of points that are right under the best pairing of clusters with classes. */
export function matchedAccuracy(labels: readonly number[], truth: readonly number[]): number {
  const table = confusionTable(labels, truth);
  let best = 0;
  for (const partner of permutations(Math.max(table.length, table[0].length))) {
    // A cluster whose partner lies beyond the last column has no class, and scores nothing.
    const right = sum(table.map((row, r) => row[partner[r]] ?? 0));
    best = Math.max(best, right);
  }
  return best / labels.length;
}

/** Agreement on which pairs of points belong together: 1 is perfect, and luck gets about 0. */
export function adjustedRandIndex(labels: readonly number[], truth: readonly number[]): number {
  const table = confusionTable(labels, truth);
  const inBoth = sum(table.flat().map(pairs));
  const inLabels = sum(table.map((row) => pairs(sum(row))));
  const inTruth = sum(table[0].map((_, j) => pairs(sum(column(table, j)))));

  // The two agree on every pair. This covers each case in which the formula gives 0 / 0.
  if (inBoth === inLabels && inBoth === inTruth) return 1;

  const byLuck = (inLabels * inTruth) / pairs(labels.length);
  return (inBoth - byLuck) / ((inLabels + inTruth) / 2 - byLuck);
}

/** Clusters flowers by their petals: scale, choose k, cluster, and return to the input's units. */
export function clusterIris(flowers: readonly Flower[], random: Random): IrisResult {
  const petals = flowers.map((flower) => [flower.petalLength, flower.petalWidth]);
  const scaler = fitMinMax(petals);
  const scaled = transform(petals, scaler);
  const curve = inertiaCurve(scaled, 10, random);
  const k = findElbow(curve);
  const { labels, centroids } = kMeans(scaled, k, random);
  return { curve, k, labels, centroids: inverseTransform(centroids, scaler) };
}

function distinctAscending(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** How many pairs can be made from this many things. */
function pairs(count: number): number {
  return (count * (count - 1)) / 2;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
