export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** 0, 1, … n − 1. */
export const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

/** For each of `k` clusters, the items that carry its label. */
export function membersOf<T>(items: readonly T[], labels: readonly number[], k: number): T[][] {
  return upTo(k).map((c) => items.filter((_, i) => labels[i] === c));
}

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
