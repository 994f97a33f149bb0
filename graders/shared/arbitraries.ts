import { fc } from 'kmeans-kit';

/** Both ends included. */
export type Range = readonly [number, number];

/** How large an input is, and what numbers it holds. */
export interface Size {
  value: fc.Arbitrary<number>;
  rows: Range;
  columns: Range;
  /** How many clusters. */
  k: Range;
}

export const between = ([min, max]: Range): fc.Arbitrary<number> => fc.integer({ min, max });

export function listOf<T>(item: fc.Arbitrary<T>, length: Range | number): fc.Arbitrary<T[]> {
  const [minLength, maxLength] = typeof length === 'number' ? [length, length] : length;
  return fc.array(item, { minLength, maxLength, size: 'max' });
}

/** Short decimals: whole numbers in `range`, times ten to the `exponent`. */
export function decimals(range: Range, exponent: number): fc.Arbitrary<number> {
  return between(range).map((n) => (exponent < 0 ? n / 10 ** -exponent : n * 10 ** exponent));
}

/** What a person can work by hand. */
export const TINY: Size = { value: between([0, 9]), rows: [1, 5], columns: [1, 2], k: [1, 3] };

/** As `TINY`, with negative numbers. */
export const TINY_SIGNED: Size = { ...TINY, value: between([-9, 9]) };

/** Leaves behind what hides mistakes: signs, fractions, two-digit values, more columns and clusters. */
export const VARIED: Size = {
  value: decimals([-999, 999], -1),
  rows: [6, 24],
  columns: [1, 5],
  k: [2, 6],
};

/** Values in the millions and in the thousandths, which show up sentinels and rounding. */
export const LARGE_UNITS: Size = { ...TINY, value: decimals([-99, 99], 6), k: [2, 4] };
export const SMALL_UNITS: Size = { ...TINY, value: decimals([-99, 99], -4), k: [2, 4] };

/** Gives `build` a maker of points that all have the same number of columns. */
export function withPoints<T>(
  { value, columns }: Size,
  build: (point: fc.Arbitrary<number[]>) => fc.Arbitrary<T>,
): fc.Arbitrary<T> {
  return between(columns).chain((width) => build(listOf(value, width)));
}

export function points(size: Size): fc.Arbitrary<number[][]> {
  return withPoints(size, (point) => listOf(point, size.rows));
}

export interface WithCentroids {
  points: number[][];
  centroids: number[][];
}

export const distinctCount = (rows: readonly unknown[]): number => new Set(rows.map(String)).size;

/** There are never more centroids than distinct points, as the course promises. */
export function pointsAndCentroids(size: Size): fc.Arbitrary<WithCentroids> {
  return withPoints(size, (point) =>
    fc.record({ points: listOf(point, size.rows), centroids: listOf(point, size.k) }),
  ).map(({ points, centroids }) => ({
    points,
    centroids: centroids.slice(0, distinctCount(points)),
  }));
}

export interface Labelled extends WithCentroids {
  labels: number[];
}

/** The labels need not be the nearest centroids, and may leave clusters empty. */
export function labelledPoints(size: Size): fc.Arbitrary<Labelled> {
  // Each label travels with its point, so that shrinking can drop both.
  const slot = between([0, 59]);
  return withPoints(size, (point) =>
    fc.tuple(listOf(fc.tuple(point, slot), size.rows), listOf(point, size.k)),
  ).map(([rows, all]) => {
    const points = rows.map(([point]) => point);
    const centroids = all.slice(0, distinctCount(points));
    return { points, centroids, labels: rows.map(([, n]) => n % centroids.length) };
  });
}

export const hasEmptyCluster = ({ labels, centroids }: Labelled): boolean =>
  new Set(labels).size < centroids.length;

/** Clusters whose centre is 0, in one column and in all, though they have points. */
export const AT_ZERO: Labelled[] = [
  { points: [[0]], labels: [0], centroids: [[5]] },
  { points: [[0, 2]], labels: [0], centroids: [[5, 5]] },
];

/** For `seeded(seed)`. A smaller seed is no simpler, so it does not shrink. */
export const seed: fc.Arbitrary<number> = fc.noShrink(between([0, 999_999]));
