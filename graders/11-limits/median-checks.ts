import { cases, check, describeCalls, examples, probe } from 'kmeans-kit';
import * as solution from '../../solutions/limits';
import { VARIED } from '../shared/arbitraries';
import { endingChecks, endingProbes, endsRight } from '../shared/loop-checks';
import { starts } from '../shared/loop-starts';
import { fromColumns, WIDE } from '../shared/tables';
import { MEDIANS, medianStarts } from './median-starts';

export const student = describeCalls(solution);

const { full, empty, emptied, uncapped, withCaps } = medianStarts;
const { settles, smallMoves, defaultCap } = endingChecks(medianStarts, student.kMedians);

export const medianChecks = [
  settles(
    { id: 'medians', title: 'settles with Manhattan distances and medians', points: 3 },
    ...full,
  ),
  settles(
    { id: 'medians-any', title: 'works for any start, with empty clusters too', points: 2 },
    examples(...empty),
    emptied,
    ...uncapped.slice(-2),
    cases(1, starts(MEDIANS, WIDE)),
    cases(1, starts(MEDIANS, { ...VARIED, rows: [40, 50], columns: [1, 1], k: [11, 12] })),
  ),
  smallMoves,
  check({
    id: 'cap',
    title: 'stops after maxIterations updates, with labels that fit',
    points: 2,
    given: withCaps,
    call: ({ points, initial, cap }) => student.kMedians(points, initial, cap),
    judge: (result, start) => endsRight(MEDIANS, result, start, start.cap),
  }),
  defaultCap,
];

/** Two groups so far apart that no wrong centre changes a label, or meets a tie. */
const APART = [
  [
    [9, 10, 2],
    [7, 1, 1],
    [504, 501, 509, 502],
    [3, 8, 0, 21],
  ],
  [
    [3, 3, 12, 8, 0],
    [5, 9, 1, 2, 30],
    [507, 500, 500, 501, 530, 512],
    [6, 2, 9, 4, 11, 1],
  ],
].map(([x, y, farX, farY]) => fromColumns([...x, ...farX], [...y, ...farY]));

export const medianProbes = [
  probe({
    given: [examples(...APART)],
    call: (points) => student.kMedians(points, fromColumns([0, 500], [0, 0])),
    observe: ({ centroids }) => centroids,
  }),
  ...endingProbes(medianStarts, student.kMedians),
];
