import type { Point } from './types.js';

export const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
export const range = (n: number) => [...Array(n).keys()];
export const distinct = <T>(list: readonly T[]) => list.filter((x, i) => list.indexOf(x) === i);
export const ascending = (values: readonly number[]) => values.toSorted((a, b) => a - b);
/** The last of the items with the highest score. */
export const maxBy = <T>(list: readonly T[], score: (item: T) => number) =>
  list.toSorted((a, b) => score(a) - score(b)).at(-1)!;

export const mean = (values: readonly number[]) => sum(values) / values.length;
export const column = (points: readonly Point[], j: number) => points.map((point) => point[j]);
export const columns = (points: readonly Point[]) => points[0].map((_, j) => column(points, j));
export const variance = (values: readonly number[]) =>
  mean(values.map((x) => (x - mean(values)) ** 2));
