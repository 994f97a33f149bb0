import { fc } from 'kmeans-kit';
import { mean } from '../../solutions/warmup';
import { between, distinctCount, listOf, type Range } from './arbitraries';
import { ascending } from './lists';

/** For each point, its cluster and its known class. */
export interface Labelings {
  labels: number[];
  truth: number[];
}

/** Replaces each value by its place among the distinct values, which closes the gaps. */
export function ranks(values: readonly number[]): number[] {
  const distinct = ascending([...new Set(values)]);
  return values.map((value) => distinct.indexOf(value));
}

/** At most so many clusters and classes, each numbered from 0 without gaps. */
export function labelings(rows: Range, clusters: number, classes: number): fc.Arbitrary<Labelings> {
  // Each class travels with its label, so that shrinking can drop both.
  return listOf(fc.tuple(between([0, clusters - 1]), between([0, classes - 1])), rows).map(
    (pairs) => ({
      labels: ranks(pairs.map(([label]) => label)),
      truth: ranks(pairs.map(([, known]) => known)),
    }),
  );
}

export const isSquare = ({ labels, truth }: Labelings): boolean =>
  distinctCount(labels) === distinctCount(truth);

/** The same groups under other numbers, up to `highest`, with gaps. */
export function renumbered(values: readonly number[], highest: number): fc.Arbitrary<number[]> {
  const length = Math.max(...values) + 1;
  return fc
    .uniqueArray(between([0, highest]), { minLength: length, maxLength: length })
    .map((numbers) => values.map((value) => numbers[value]));
}

export function withGaps(plain: fc.Arbitrary<Labelings>, highest: number): fc.Arbitrary<Labelings> {
  return plain.chain(({ labels, truth }) =>
    fc.record({ labels: renumbered(labels, highest), truth: renumbered(truth, highest) }),
  );
}

/** The points that a confusion table counts: a row for each cluster, a column for each class. */
export function counted(...table: number[][]): Labelings {
  const pairs = table.flatMap((row, label) =>
    row.flatMap((cell, known) => Array.from({ length: cell }, () => [label, known])),
  );
  return { labels: pairs.map(([label]) => label), truth: pairs.map(([, known]) => known) };
}

export const hasGap = (values: readonly number[]): boolean =>
  Math.max(...values) >= distinctCount(values);

/** The share of points whose label is the very number of their class: accuracy with no pairing. */
export const samePlaces = (labels: readonly number[], truth: readonly number[]): number =>
  mean(labels.map((label, i) => Number(label === truth[i])));
