import {
  cases,
  examples,
  fc,
  type Call,
  type Check,
  type Mistake,
  type Probe,
  type Source,
} from 'kmeans-kit';
import type { Point } from '../../solutions/types';
import {
  LARGE_UNITS,
  SMALL_UNITS,
  TINY,
  TINY_SIGNED,
  VARIED,
  withPoints,
  type Size,
} from './arbitraries';
import { exact } from './exact';
import { sum } from './lists';
import { REDUCE_WITHOUT_START, roundingSlips, TOTAL_NEVER_GROWS, undefinedSlip } from './slips';
import { startSlip } from './total-slips';

// What the graders of the squared and the Manhattan distance have in common.

export type Distance = (a: Point, b: Point) => number;
type Pair = readonly [Point, Point];

const pairs = (runs: number, size: Size): Source<Pair> =>
  cases(
    runs,
    withPoints(size, (point) => fc.tuple(point, point)),
  );

/** A point and itself, the same number twice in a point, and a distance that any rounding changes. */
const traps = examples<Pair>(
  [
    [3, 1],
    [3, 1],
  ],
  [
    [2, 2],
    [0, 5],
  ],
  [[0], [0.0012345]],
);

export function distanceTrials(
  right: Distance,
  call: (a: Point, b: Point) => Call<number>,
  title: string,
): { checks: Check[]; probes: Probe[] } {
  const { check, probe } = exact(right, ([a, b]: Pair) => call(a, b));
  return {
    checks: [
      check(
        { id: 'distance-plane', title, points: 1 },
        pairs(20, { ...TINY, columns: [2, 2] }),
        pairs(20, { ...TINY_SIGNED, columns: [2, 2] }),
      ),
      check(
        { id: 'distance-any', title: 'works for any columns and units', points: 1 },
        pairs(20, { ...TINY, columns: [1, 3] }),
        pairs(20, { ...VARIED, columns: [1, 12] }),
        traps,
        pairs(10, SMALL_UNITS),
        pairs(10, LARGE_UNITS),
      ),
    ],
    probes: [probe(pairs(10, TINY), pairs(20, VARIED)), probe(traps)],
  };
}

/** Adds up one term a column. */
export const adding =
  (term: (a: number, b: number) => number): Distance =>
  (a, b) =>
    sum(a.map((x, j) => term(x, b[j])));

/** The mistakes of any distance that adds up one term a column. */
export function summingMistakes(right: Distance): Mistake<Distance>[] {
  /** The right distance over some of the columns. */
  const over =
    (columns: (point: Point) => Point): Distance =>
    (a, b) =>
      right(columns(a), columns(b));

  return [
    {
      id: 'dist-adds-coordinates',
      name: 'adding the coordinates where their difference belongs',
      explanation: 'a point is then far away from itself.',
      question: 'How far should [3] be from [3]?',
      implementations: [
        (a, b) =>
          right(
            a,
            b.map((x) => -x),
          ),
      ],
    },
    {
      id: 'dist-skips-first-column',
      name: 'leaving out the first column',
      explanation: 'columns count from 0, and column 0 is a measurement like the rest.',
      question: 'At which index does your loop start?',
      implementations: [over((point) => point.slice(1))],
    },
    {
      id: 'dist-skips-last-column',
      name: 'leaving out the last column',
      explanation: 'the loop ends one step early.',
      question: 'With two columns, which indices does your loop visit?',
      implementations: [over((point) => point.slice(0, -1))],
    },
    {
      id: 'dist-two-columns-only',
      name: 'assuming that a point has two columns',
      explanation: 'a point can have one number, or thirty.',
      question: 'What tells you how many columns there are?',
      implementations: [over((point) => [point[0], point[1]]), over((point) => point.slice(0, 2))],
    },
    {
      id: 'dist-overwrites-total',
      name: 'overwriting the total',
      explanation: 'each column replaces the one before, so only the last counts.',
      question: 'What is the difference between `=` and `+=`?',
      implementations: [over((point) => point.slice(-1))],
    },
    {
      id: 'dist-first-column-only',
      name: 'stopping after the first column',
      explanation: 'the other columns never reach the total.',
      question: 'Is your `return` inside the loop or after it?',
      implementations: [over((point) => point.slice(0, 1))],
    },
    { ...REDUCE_WITHOUT_START, implementations: [(a, b) => a[0] + right(a.slice(1), b.slice(1))] },
    { ...TOTAL_NEVER_GROWS, implementations: [() => 0] },
    {
      id: 'dist-all-pairs-of-columns',
      name: 'pairing every column of `a` with every column of `b`',
      explanation: 'a column is compared only with the same column of the other point.',
      question: 'How many loops does it take to walk along two lists side by side?',
      implementations: [(a, b) => sum(a.flatMap((x) => b.map((y) => right([x], [y]))))],
    },
    {
      id: 'dist-index-of-value',
      name: 'finding a number’s column with indexOf',
      explanation: 'when a point holds the same number twice, that finds the first both times.',
      question: 'What do `map`, `reduce` and `forEach` hand their callback besides the value?',
      implementations: [
        (a, b) =>
          right(
            a,
            a.map((x) => b[a.indexOf(x)]),
          ),
      ],
    },
    {
      id: 'dist-averaged',
      name: 'averaging over the columns',
      explanation: 'this distance is their sum.',
      question: 'Is there a division in the formula?',
      implementations: [(a, b) => right(a, b) / a.length],
    },
    startSlip<Distance>((total) => (a, b) => total(a.map((x, j) => right([x], [b[j]])))),
    undefinedSlip(right),
    ...roundingSlips(right),
  ];
}
