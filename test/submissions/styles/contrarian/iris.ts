import { findElbow, inertiaCurve } from './elbow';
import { updateCentroids } from './lloyd';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';

export function confusionTable(labels, truth) {
  // An object lists whole-number keys in ascending order.
  const blank = Object.fromEntries(truth.map((kind) => [kind, -0]));
  const rows = {};
  labels.forEach((label, i) => (rows[label] ??= { ...blank })[truth[i]]++);
  return Object.values(rows).map(Object.values);
}

export function permutations(n) {
  let all = [[]];
  for (let size = 1; size <= n; size++) {
    all = all.flatMap((rest) =>
      Array.from({ length: size }, (_, i) => size - 1 - i).map((last) => [
        ...rest.map((x) => (x < last ? x : x + 1)),
        last,
      ]),
    );
  }
  return all;
}

/** Hands clusters to classes, and counts the points that are wrong. */
export function matchedAccuracy(labels, truth) {
  const table = confusionTable(truth, labels);
  let wrong = labels.length;
  for (const order of permutations(Math.max(table.length, table[0].length))) {
    wrong = Math.min(
      wrong,
      table.reduce((left, row, r) => left - (row[order[r]] ?? 0), labels.length),
    );
  }
  return 1 - wrong / labels.length;
}

/** From the four kinds of ordered pair. */
export function adjustedRandIndex(labels, truth) {
  const counts = [0, 0, 0, 0];
  for (const i of labels.keys()) {
    for (const j of labels.keys()) {
      if (i !== j) counts[Number(labels[i] === labels[j]) + 2 * Number(truth[i] === truth[j])]++;
    }
  }
  const [neither, label, kind, both] = counts;
  if (label + kind === 0) return 1;
  return (
    (-2 * (label * kind - both * neither)) /
    ((both + kind) * (kind + neither) + (both + label) * (label + neither))
  );
}

/** Clusters on [width, length], and takes the centroids from the flowers themselves. */
export function clusterIris(flowers, random) {
  const swapped = flowers.map((flower) => [flower.petalWidth, flower.petalLength]);
  const scaled = transform(swapped, fitMinMax(swapped));
  const curve = inertiaCurve(scaled, 10, random);
  const k = findElbow(curve);
  const { labels, centroids } = kMeans(scaled, k, random);
  const means = updateCentroids(swapped, labels, centroids);
  return { centroids: means.map((centroid) => centroid.toReversed()), labels, k, curve };
}
