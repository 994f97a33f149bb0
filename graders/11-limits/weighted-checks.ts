import { cases, describeCalls, examples, fc, type Source } from 'kmeans-kit';
import * as solution from '../../solutions/limits';
import {
  AT_ZERO,
  between,
  decimals,
  hasEmptyCluster,
  labelledPoints,
  listOf,
  SMALL_UNITS,
  TINY,
  VARIED,
  type Labelled,
  type Size,
} from '../shared/arbitraries';
import { exact } from '../shared/exact';
import { onALine } from '../shared/rows';
import { LONG, WIDE } from '../shared/tables';

const student = describeCalls(solution);

interface Weighted extends Labelled {
  weights: number[];
}

const { check, probe } = exact(solution.weightedCentroids, (input: Weighted) =>
  student.weightedCentroids(input.points, input.weights, input.labels, input.centroids),
);

const WHOLE = between([1, 5]);
const FRACTIONS = decimals([1, 300], -2);

function weighted(
  runs: number,
  size: Size,
  weight: fc.Arbitrary<number>,
  withGaps: boolean = false,
): Source<Weighted> {
  const labelled = labelledPoints(size).filter((input) => hasEmptyCluster(input) === withGaps);
  return cases(
    runs,
    fc
      .tuple(labelled, listOf(weight, size.rows[1]))
      .map(([input, weights]) => ({ ...input, weights: weights.slice(0, input.points.length) })),
  );
}

const alone = (values: number[], weights: number[]): Weighted => ({
  points: onALine(...values),
  weights,
  labels: values.map(() => 0),
  centroids: [[5]],
});

const whole = [
  weighted(20, TINY, WHOLE),
  examples(...AT_ZERO.map((input) => ({ ...input, weights: [2] }))),
  weighted(8, VARIED, WHOLE),
];

/** Weights that add up to less than 1, to exactly 1, and to next to nothing. */
const fractional = [
  examples(alone([0, 8], [0.25, 0.125]), alone([0, 8], [0.75, 0.25]), alone([0, 8], [1.5, 2.5])),
  weighted(6, VARIED, FRACTIONS),
];
const minute = examples(alone([1, 8], [0.00001, 0.00002]), alone([0, 0.001], [6, 1]));

const gappy = [
  weighted(15, TINY, WHOLE, true),
  weighted(6, { ...VARIED, rows: [5, 9], k: [4, 6] }, WHOLE, true),
];

export const weightedChecks = [
  check(
    { id: 'weighted', title: 'moves each centroid to its cluster’s weighted mean', points: 3 },
    ...whole,
  ),
  check(
    { id: 'weighted-any', title: 'works for any weights, columns and units', points: 1 },
    ...fractional,
    minute,
    weighted(3, SMALL_UNITS, FRACTIONS),
    weighted(1, WIDE, FRACTIONS),
    weighted(1, { ...LONG, k: [11, 12] }, FRACTIONS),
  ),
  check(
    { id: 'weighted-empty', title: 'an empty cluster keeps its centroid', points: 1 },
    ...gappy,
  ),
];

export const weightedProbes = [
  probe(...whole),
  probe(...fractional),
  probe(...gappy),
  probe(minute),
];
