import {
  argumentsUnchanged,
  cases,
  chanceFromRandom,
  count,
  describeCalls,
  examples,
  exercise,
  fc,
  isClose,
  probe,
  seeded,
  show,
  words,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/evidence';
import { column } from '../../solutions/warmup';
import { distinctCount, points, seed, TINY, VARIED } from '../shared/arbitraries';
import { followsSeed } from '../shared/by-seed';
import { eachCall, manyCalls, sharesFit, withSeeds, type Odds } from '../shared/chance';
import { each } from '../shared/judges';
import { upTo } from '../shared/lists';
import { checkInParts, part, probeOf } from '../shared/parts';

const student = describeCalls(solution);

type Table = number[][];

const rangeOf = (rows: Table, j: number): number[] => [
  Math.min(...column(rows, j)),
  Math.max(...column(rows, j)),
];

function fillsBox(result: Table, rows: Table): Judgement {
  const width = rows[0].length;
  if (result.length !== rows.length || result.some(({ length }) => length !== width)) {
    const expected = words(`${count(rows.length, 'row')} of ${count(width, 'number')}`);
    return { message: 'The baseline needs as many rows and columns as the points have.', expected };
  }
  return each(upTo(width), (j) => {
    const [low, high] = rangeOf(rows, j);
    const stray = column(result, j).find((x) => !isClose(x, Math.min(Math.max(x, low), high)));
    if (stray === undefined) return undefined;
    const expected = words(`values from ${low} to ${high} in column ${j}`);
    return { message: `${show(stray)} lies outside the range of column ${j}.`, expected };
  });
}

const inBox = part({
  given: [TINY, VARIED].map((size) => cases(15, fc.tuple(points(size), seed))),
  call: ([rows, n]) => student.uniformBaseline(rows, seeded(n)),
  judge: (result, [rows]) => fillsBox(result, rows),
});

// Neither end of a range is in the first row, and the second column is all negative.
const ROWS = [
  [12, -3],
  [10, -1],
  [20, -5],
];

/** Where a number of the result lies in its column's range, from 0 to 1. */
function place(result: Table, i: number, j: number): number {
  const [low, high] = rangeOf(ROWS, j);
  return (result[i][j] - low) / (high - low);
}

const isLow = (result: Table, i: number, j: number): boolean => place(result, i, j) < 0.5;

const ODDS: Odds<Table>[] = [
  ...upTo(6).flatMap((cell) =>
    upTo(5).map((fifth) => {
      const [i, j] = [cell % 3, cell % 2];
      return {
        what: `a result[${i}][${j}] in fifth number ${fifth + 1} of its column’s range`,
        chance: 1 / 5,
        happened: (result: Table) => Math.floor(5 * place(result, i, j)) === fifth,
      };
    }),
  ),
  {
    what: 'a first row whose numbers are in the same half of their ranges',
    chance: 1 / 2,
    happened: (result) => isLow(result, 0, 0) === isLow(result, 0, 1),
  },
  {
    what: 'two first rows that start in the same half of the range',
    chance: 1 / 2,
    happened: (result) => isLow(result, 0, 0) === isLow(result, 1, 0),
  },
  {
    what: 'a whole number as result[0][0]',
    // Room for a generator that has few digits.
    chance: 1e-3,
    happened: (result) => Number.isInteger(result[0][0]),
  },
];

const even = part({
  given: [withSeeds({})],
  call: (input) => manyCalls(800, input.seed, (random) => student.uniformBaseline(ROWS, random)),
  judge: (results) =>
    eachCall(results, (result) => fillsBox(result, ROWS)) ?? sharesFit(results, ODDS),
});

/** The size of the results, and for each column its range, and how many values come up. */
const outline = probe({
  given: [examples(1)],
  call: (n) => manyCalls(200, n, (random) => student.uniformBaseline(ROWS, random)),
  observe: (results) => [
    results[0].length,
    distinctCount(results[0]) > 1,
    ...results[0][0].map((_, j) => [
      ...rangeOf(results.flat(), j).map(Math.round),
      Math.min(distinctCount(column(results.flat(), j)), 50),
    ]),
  ],
});

export const baselineExercise = exercise(solution.uniformBaseline, {
  returns: [['number']],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      { id: 'baseline', title: 'scatters as many points evenly over their box', points: 3 },
      inBox,
      even,
      followsSeed(3, (random) => student.uniformBaseline(ROWS, random)),
    ),
  ],
  probes: [outline, probeOf(even)],
  mistakes: [
    {
      name: 'a range that starts in the wrong place',
      explanation: 'random() gives the share of the way from the lowest value to the highest.',
      question: 'What do you get when random() is 0, and when it is nearly 1?',
      edit: [
        'low + random() * (high - low)',
        'random() * (high - low)',
        'low + random() * high',
        'random() * high',
        'random()',
      ],
    },
    {
      name: 'one range for all the columns',
      explanation: 'each column has a lowest and a highest value of its own.',
      question: 'Which values do you take the minimum of?',
      edit: ['column(points, j)', 'points.flat()'],
    },
    {
      name: 'starting the search for an end of the range at 0',
      explanation: 'a column can lie wholly above 0, or wholly below it.',
      question: 'What is the highest of −3, −1 and −5?',
      edit: [
        'return { low, high };',
        'return { low, high: Math.max(high, 0) };',
        'return { low: Math.min(low, 0), high };',
        'return { low: Math.min(low, 0), high: Math.max(high, 0) };',
      ],
    },
    {
      name: 'drawing whole numbers',
      explanation: 'points on a grid pile up, and piles look like clusters.',
      question: 'Is there a `Math.floor` left over from drawing an index?',
      edit: [
        'random() * (high - low)',
        'Math.floor(random() * (high - low))',
        'Math.floor(random() * (high - low + 1))',
      ],
    },
    {
      name: 'one draw for a whole row',
      explanation: 'all the points then lie on the diagonal of the box.',
      question: 'Is random() called inside the loop over the columns?',
      edit: [
        'points.map(() => box.map(({ low, high }) => low + random() * (high - low)))',
        'points.map(() => random()).map((r) => box.map(({ low, high }) => low + r * (high - low)))',
      ],
    },
  ],
});
