import * as solution from '../../solutions/iris';
import type { Labelings } from '../shared/labelings';
import { sum } from '../shared/lists';

export type Index = typeof solution.adjustedRandIndex;

const right = solution.adjustedRandIndex;

/** The letters of the formula. */
interface Counts {
  S: number;
  A: number;
  B: number;
  E: number;
  /** All pairs. */
  N: number;
}

type Pairs = (things: number) => number;

export const pairs: Pairs = (n) => (n * (n - 1)) / 2;
export const formula = ({ S, A, B, E }: Counts): number => (S - E) / ((A + B) / 2 - E);

export function sizes(values: readonly unknown[]): number[] {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

/**
 * The index from its counts. `within` counts the pairs in a group, and `among` all of them. `glue`
 * joins a label and a class into the key of their cell.
 */
export const computing =
  (index: (counts: Counts) => number, within = pairs, among = within, glue = ','): Index =>
  (labels, truth) => {
    const both = labels.map((label, i) => `${label}${glue}${truth[i]}`);
    const [S, A, B] = [both, labels, truth].map((values) => sum(sizes(values).map(within)));
    const N = among(labels.length);
    return index({ S, A, B, E: (A * B) / N, N });
  };

export const guarded = (counts: Counts): number =>
  Number.isNaN(formula(counts)) ? 1 : formula(counts);

export const altering =
  (change: (index: number) => number): Index =>
  (labels, truth) =>
    change(right(labels, truth));

export const brokenWhen =
  (isAwkward: (input: Labelings) => boolean): Index =>
  (labels, truth) =>
    isAwkward({ labels: [...labels], truth: [...truth] }) ? NaN : right(labels, truth);

export const MISCOUNTS: Pairs[] = [
  (n) => (n * n) / 2,
  (n) => n * n,
  (n) => (n * (n + 1)) / 2,
  (n) => n * (n - 1),
  (n) => n,
];
