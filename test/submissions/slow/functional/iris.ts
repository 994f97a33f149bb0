import { findElbow, inertiaCurve } from './elbow.js';
import { fitMinMax, inverseTransform, transform } from './scaling.js';
import { kMeans } from './seeding.js';
import { ascending, distinct, range, sum } from './warmup.js';

export const confusionTable = (labels, truth) =>
  ascending(distinct(labels)).map((label) =>
    ascending(distinct(truth)).map(
      (kind) => labels.filter((l, i) => l === label && truth[i] === kind).length,
    ),
  );

export const permutations = (n) =>
  n === 0
    ? [[]]
    : permutations(n - 1).flatMap((rest) => range(n).map((i) => rest.toSpliced(i, 0, n - 1)));

export const matchedAccuracy = (labels, truth) =>
  Math.max(
    ...permutations(Math.max(distinct(labels).length, distinct(truth).length)).map((order) =>
      sum(confusionTable(labels, truth).map((row, r) => row[order[r]] ?? 0)),
    ),
  ) / labels.length;

export const adjustedRandIndex = (labels, truth) => {
  const pairs = range(labels.length).flatMap((i) => range(i).map((j) => [i, j]));
  const sharing = (...lists) =>
    pairs.filter(([i, j]) => lists.every((list) => list[i] === list[j])).length;
  const [a, b, s] = [sharing(labels), sharing(truth), sharing(labels, truth)];
  const e = (a * b) / pairs.length;
  const index = (s - e) / ((a + b) / 2 - e);
  return Number.isNaN(index) ? 1 : index;
};

export const clusterByElbow = (points, fit, random) => {
  const scaled = transform(points, fit(points));
  const curve = inertiaCurve(scaled, 10, random);
  const k = findElbow(curve);
  const { labels, centroids } = kMeans(scaled, k, random);
  return { curve, k, labels, centroids: inverseTransform(centroids, fit(points)) };
};

export const clusterIris = (flowers, random) =>
  clusterByElbow(
    flowers.map(({ petalLength, petalWidth }) => [petalLength, petalWidth]),
    fitMinMax,
    random,
  );
