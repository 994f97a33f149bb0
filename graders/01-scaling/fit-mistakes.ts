import { examples, probe, type Mistake, type Probe } from 'kmeans-kit';
import type { Scaler } from '../../solutions/types';
import { TINY, VARIED } from '../shared/arbitraries';
import type { Fit } from '../shared/fits';
import { each, equals } from '../shared/judges';
import { rightOnAll } from '../shared/probes';
import { onALine } from '../shared/rows';
import {
  columnSlips,
  INDEX_FOR_VALUE,
  loopSlips,
  resized,
  roundingSlips,
  undefinedSlip,
  widthSlips,
} from '../shared/slips';
import { columnsOf, isConstant, varying, type Table } from '../shared/tables';
import { returnsInLoop } from '../shared/total-slips';
import { student, type FitName } from './checks';
import { constantTraps, fitTraps, huge, INEXACT_CONSTANTS, minute } from './inputs';

// What fitMinMax and fitStandard have in common.

export type Statistic = (values: number[], points: Table) => number;

/** Learns each column on its own. A constant column gets a scale of 1. */
export const fitting =
  (centre: Statistic, spread: Statistic): Fit =>
  (points) => ({
    offset: columnsOf(points).map((values) => centre(values, points)),
    scale: columnsOf(points).map((values) => (isConstant(values) ? 1 : spread(values, points))),
  });

/** Works out column j from `seen(columns, j)`, in place of that column alone. */
export const seeing =
  (centre: Statistic, spread: Statistic, seen: (columns: number[][], j: number) => number[]): Fit =>
  (points) => {
    const lists = points[0].map((_, j) => seen(columnsOf(points), j));
    return {
      offset: lists.map((values) => centre(values, points)),
      scale: lists.map((values) => spread(values, points) || 1),
    };
  };

/** Below this, a scale is taken for a guard against 0, whose exact size is a matter of style. */
const GUARD = 0.0002;

export function fitProbes(name: FitName): Probe[] {
  const call = student[name];
  return [
    probe({ given: [varying(6, TINY), varying(8, VARIED), fitTraps], call, tolerance: GUARD }),
    probe({
      given: [constantTraps],
      call,
      observe: ({ offset, scale }) => [offset, scale.map((x) => (x > 0 && x < GUARD ? 'tiny' : x))],
    }),
    probe({ given: [minute], call }),
    probe({
      given: [huge],
      call,
      observe: ({ offset }, points) => Math.abs(offset[0]) >= Math.abs(points[0][0]),
    }),
    // Rounding can turn a small scale into 0, and so into 1. Only this tells it from a guard.
    probe({ given: [examples(onALine(0, 1.23456789))], call }),
    // Which column goes wrong, and whether with a tiny scale or NaN, depends on the order of sums.
    rightOnAll(INEXACT_CONSTANTS, call, ({ scale }, points) =>
      each(columnsOf(points), (values, j) =>
        isConstant(values) ? equals(scale[j], 1) : undefined,
      ),
    ),
  ];
}

/** The offset and scale that different styles find for a column that does not exist. */
const NO_COLUMN = [
  [NaN, NaN],
  [NaN, 1],
  [Infinity, -Infinity],
];

export function fitMistakes(centre: Statistic, spread: Statistic): Mistake<Fit>[] {
  const right = fitting(centre, spread);
  const guarded =
    (guard: (spread: number, values: number[]) => number): Fit =>
    (points) => ({
      offset: right(points).offset,
      scale: columnsOf(points).map((values) => guard(spread(values, points), values)),
    });
  const whenConstant =
    (entries: (scaler: Scaler, j: number) => [offset: number[], scale: number[]]): Fit =>
    (points) => {
      const scaler = right(points);
      const columns = columnsOf(points).map((values, j) =>
        isConstant(values) ? entries(scaler, j) : [[scaler.offset[j]], [scaler.scale[j]]],
      );
      return { offset: columns.flatMap(([x]) => x), scale: columns.flatMap(([, x]) => x) };
    };

  return [
    {
      id: 'scale-constant-column-nan',
      name: 'leaving a constant column with a scale of 0',
      explanation: '`transform` would divide by it, and 0 / 0 is NaN.',
      question: 'What should the scale be when all values are the same, and does your test fire?',
      implementations: [guarded((x) => x)],
    },
    {
      id: 'scale-epsilon-everywhere',
      name: 'guarding against 0 with a tiny number',
      explanation: 'dividing by it turns a small difference into an enormous one.',
      question: 'Which scale does a constant column get, and should any other column change?',
      implementations: [
        guarded((x) => x + 1e-8),
        guarded((x) => x || 1e-8),
        guarded((x) => (x || 1) + 1e-8),
        guarded((x) => (x || 1) + 1e-6),
      ],
    },
    {
      id: 'scale-constant-column-wrong',
      name: 'treating a constant column in some other way',
      explanation: 'it keeps its place and its usual offset. Only its scale is special.',
      question: 'For the column 5, 5, what are the offset and the scale?',
      implementations: [
        whenConstant(() => [[0], [1]]),
        whenConstant(() => [[], []]),
        whenConstant(({ offset }, j) => [[offset[j]], []]),
        whenConstant(() => [[], [1]]),
        whenConstant(({ offset }, j) => [[offset[j]], [1, 0]]),
        guarded((x, [value]) => x || value),
        guarded((x, [value]) => x || value || 1),
      ],
    },
    {
      id: 'scale-small-counts-as-constant',
      name: 'giving a scale of 1 to a column that varies only a little',
      explanation: 'a column in small units needs scaling as much as any other.',
      question: 'Is a scale of 0.00005 a problem? Which one value is?',
      implementations: [guarded((x) => Math.max(x, 1)), guarded((x) => (x < 1e-3 ? 1 : x))],
    },
    {
      id: 'scale-constant-from-two-values',
      name: 'calling a column constant when two of its values are equal',
      explanation: 'the others may differ.',
      question: 'Are the columns 2, 2, 8 and 2, 8, 2 constant?',
      implementations: [1, -1].map((i) =>
        guarded((x, values) => (values[0] === values.at(i) ? 1 : x || 1)),
      ),
    },
    {
      id: 'scale-always-one',
      name: 'taking every column for a constant one',
      explanation:
        'the offsets are right, but every scale is 1. Either the test for a constant column always fires, or the spread always comes out as 0.',
      question:
        'For the column 2, 8, what is the spread just before that test, and what does the test say?',
      implementations: [guarded(() => 1)],
    },
    {
      id: 'scale-row-for-column',
      name: 'taking point j for column j',
      explanation: '`points[j]` is a row. A column has one number from every point.',
      question: 'Which numbers of the table should decide `offset[0]`?',
      implementations: [(points) => right(columnsOf(points[0].map((_, j) => points[j])))],
    },
    {
      id: 'scale-per-row',
      name: 'measuring each row',
      explanation: 'a row mixes units, such as years and dollars. A scaler is about columns.',
      question: 'For three points of two numbers each, how long should `offset` be?',
      implementations: [(points) => right(columnsOf(points))],
    },
    {
      id: 'scale-whole-table',
      name: 'measuring all the columns together',
      explanation: 'each column has its own units, so it needs its own offset and scale.',
      question: 'Which numbers of the table should decide `offset[0]`?',
      implementations: [
        seeing(centre, spread, (columns) => columns.flat()),
        (points) => right(points.flat().map((x) => [x])),
      ],
    },
    {
      id: 'scale-one-column-for-all',
      name: 'using the first column for all of them',
      explanation: 'each column needs its own offset and scale.',
      question: 'Inside your loop over the columns, which index do you read?',
      implementations: [seeing(centre, spread, ([first]) => first)],
    },
    {
      id: 'scale-swapped-fields',
      name: 'swapping the offset and the scale',
      explanation: '`offset` is what gets subtracted, and `scale` is what to divide by.',
      question: 'Which of your two lists goes into which field?',
      implementations: [(points) => ({ offset: right(points).scale, scale: right(points).offset })],
    },
    {
      id: 'scale-no-shift',
      name: 'leaving every offset at 0',
      explanation: 'the scaled column then has the right width, in the wrong place.',
      question: 'Which value of a column should become 0?',
      implementations: [fitting(() => 0, spread)],
    },
    ...loopSlips<Fit>('point', (visit) => [
      seeing(centre, spread, (columns, j) => visit(columns[j])),
    ]),
    ...columnSlips<Fit>((visit) => [(points) => right(points.map(visit))]),
    ...widthSlips<Fit>((width) =>
      NO_COLUMN.map(([x, y]) => (points) => {
        const { offset, scale } = right(points);
        return {
          offset: resized(offset, width(points), x),
          scale: resized(scale, width(points), y),
        };
      }),
    ),
    {
      ...INDEX_FOR_VALUE,
      implementations: [(points) => right(points.map((row, i) => row.map(() => i)))],
    },
    { ...returnsInLoop('column'), implementations: [(points) => right(points.map(([x]) => [x]))] },
    undefinedSlip(right),
    ...roundingSlips(right, (round) => [guarded((x) => round(x) || 1)]),
  ];
}
