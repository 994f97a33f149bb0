import { count, isAlike, show, words, type Judgement } from 'kmeans-kit';
import { squaredDistance, updateCentroids } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';

/** Where two values first differ, as a sentence about the thing called `path`. */
function difference(actual: unknown, expected: unknown, path: string): string {
  if (typeof expected !== 'object' || expected === null) {
    const digits = show(actual) === show(expected) ? 17 : undefined;
    return `${path} is ${show(actual, { digits })}, but should be ${show(expected, { digits })}.`;
  }
  const isList = Array.isArray(expected);
  const { length } = actual as unknown[];
  if (isList && length !== expected.length) {
    return `${path} has ${count(length, 'entry', 'entries')}, but should have ${expected.length}.`;
  }
  const [got, want] = [actual, expected] as Record<string, unknown>[];
  const key = Object.keys(want).find((each) => !isAlike(got[each], want[each]))!;
  return difference(got[key], want[key], isList ? `${path}[${key}]` : `${path}.${key}`);
}

/** Passes when the two are equal but for rounding. `name` says which part of a result they are. */
export function equals<T>(actual: T, expected: T, name: string = 'result'): Judgement {
  if (isAlike(actual, expected)) return undefined;
  return { message: difference(actual, expected, name), expected, actual };
}

/** The first failure among `items`, if any. */
export function each<T>(items: readonly T[], judge: (item: T, i: number) => Judgement): Judgement {
  for (let i = 0; i < items.length; i++) {
    const failure = judge(items[i], i);
    if (failure) return failure;
  }
  return undefined;
}

/** One label a point, each an index below `k`. */
export function labelsFit(labels: readonly number[], n: number, k: number): Judgement {
  if (labels.length !== n) {
    return { message: `It gave ${count(labels.length, 'label')} for ${count(n, 'point')}.` };
  }
  return each(labels, (label, i) =>
    Number.isInteger(label) && label >= 0 && label < k
      ? undefined
      : { message: `Point ${i} has the label ${show(label)}, but labels run from 0 to ${k - 1}.` },
  );
}

/** `k` rows of `width` numbers. */
export function centroidsFit(centroids: readonly Point[], k: number, width: number): Judgement {
  if (centroids.length !== k) {
    return { message: `It gave ${count(centroids.length, 'centroid')}, but should give ${k}.` };
  }
  return each(centroids, ({ length }, c) =>
    length === width
      ? undefined
      : { message: `Centroid ${c} has ${count(length, 'number')}, but a point has ${width}.` },
  );
}

/** Distances within this ratio of each other are a tie, in which either answer is right. */
const TIE = 1 + 1e-9;

/** Each label names a nearest centroid. */
export function labelsAreNearest(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
  distance: (a: Point, b: Point) => number = squaredDistance,
): Judgement {
  return (
    labelsFit(labels, points.length, centroids.length) ??
    each(points, (point, i) => {
      const distances = centroids.map((centroid) => distance(point, centroid));
      const shortest = Math.min(...distances);
      if (distances[labels[i]] <= shortest * TIE) return undefined;
      const nearest = distances.indexOf(shortest);
      const named = (c: number): string => `centroid ${c} at ${show(centroids[c])}`;
      return {
        message: `The point ${show(point)} got ${named(labels[i])}, but ${named(nearest)} is nearer.`,
      };
    })
  );
}

/** Each centroid that has points lies at their mean. */
export function centroidsAreMeans(
  points: readonly Point[],
  labels: readonly number[],
  centroids: readonly Point[],
): Judgement {
  const means = updateCentroids(points, labels, centroids);
  const c = means.findIndex((mean, i) => !isAlike(mean, centroids[i]));
  if (c < 0) return undefined;
  const digits = show(centroids[c]) === show(means[c]) ? 17 : undefined;
  const [found, due] = [centroids[c], means[c]].map((row) => show(row, { digits }));
  return {
    message: `Centroid ${c} is ${found}, but the points with label ${c} have the mean ${due}.`,
    expected: means,
    actual: centroids,
  };
}

/** Renumbers clusters in order of first appearance, so that equal partitions look equal. */
export function partitionOf(labels: readonly number[]): number[] {
  const order = [...new Set(labels)];
  return labels.map((label) => order.indexOf(label));
}

export const inAnyNumbering = (labels: readonly number[]): unknown =>
  words(`${show(partitionOf(labels))}, or the same clusters under other numbers`);

/** The same points are together, whatever the numbering. */
export function samePartition(actual: readonly number[], expected: readonly number[]): Judgement {
  if (actual.length !== expected.length) return labelsFit(actual, expected.length, Infinity);
  return each(expected, (_, i) => {
    const [mate, rightMate] = [actual.indexOf(actual[i]), expected.indexOf(expected[i])];
    if (mate === rightMate) return undefined;
    const message =
      rightMate < mate
        ? `Points ${rightMate} and ${i} belong together, but are in different clusters.`
        : `Points ${mate} and ${i} share a cluster, but belong apart.`;
    return { message, expected: inAnyNumbering(expected), actual };
  });
}
