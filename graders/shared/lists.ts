export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** 0, 1, … n − 1. */
export const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

/** For each of `k` clusters, the items that carry its label. */
export function membersOf<T>(items: readonly T[], labels: readonly number[], k: number): T[][] {
  return upTo(k).map((c) => items.filter((_, i) => labels[i] === c));
}

/** For each of `k` clusters, how many times its label occurs. */
export const clusterSizes = (labels: readonly number[], k: number): number[] =>
  membersOf(labels, labels, k).map(({ length }) => length);

export const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

/** The middle entry, or the mean of the middle two, in the order in which they stand. */
export const middleOf = (list: readonly number[]): number =>
  (list[(list.length - 1) >> 1] + list[list.length >> 1]) / 2;

export const median = (values: readonly number[]): number => middleOf(ascending(values));
