import {
  argumentsUnchanged,
  chanceFromRandom,
  count,
  describeCalls,
  examples,
  exercise,
  isAlike,
  probe,
  show,
  words,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/evidence';
import { distinctCount } from '../shared/arbitraries';
import { drawnEvenly, followsSeed } from '../shared/by-seed';
import { eachCall, manyCalls, sharesFit, withSeeds } from '../shared/chance';
import { upTo } from '../shared/lists';
import { checkInParts, part, type Part } from '../shared/parts';

const student = describeCalls(solution);

type Table = number[][];

/** Row i starts with i. */
const rowsOf = (n: number): Table => upTo(n).map((i) => [i, 9 - 2 * i]);

function isDrawnFrom(rows: Table, result: Table): Judgement {
  const expected = words(`${count(rows.length, 'row')}, each of them one of the points`);
  if (result.length !== rows.length) {
    return { message: `It gave ${count(result.length, 'row')}.`, expected };
  }
  const stray = result.find((row) => !isAlike(row, rows[row[0]]));
  return stray && { message: `${show(stray)} is not one of the points.`, expected };
}

const timesDrawn = (results: Table[], n: number): number[] => {
  const drawn = results.flat();
  return upTo(n).map((i) => drawn.filter(([first]) => first === i).length);
};

function drawing(n: number, times: number, judge?: (results: Table[]) => Judgement): Part {
  const rows = rowsOf(n);
  return part({
    given: [withSeeds({})],
    call: ({ seed }) => manyCalls(times, seed, (random) => student.resample(rows, random)),
    judge: (results) =>
      eachCall(results, (result) => isDrawnFrom(rows, result)) ??
      judge?.(results) ??
      drawnEvenly(timesDrawn(results, n)),
  });
}

/** Of the 27 ways to draw three times from three rows, 3 give one row, 18 two, and 6 all three. */
const repeatsFit = (results: Table[]): Judgement =>
  sharesFit(
    results,
    [3, 18, 6].map((ways, i) => ({
      what: count(i + 1, 'different row'),
      chance: ways / 27,
      happened: (result) => distinctCount(result) === i + 1,
    })),
  );

const THREE = rowsOf(3);

export const resampleExercise = exercise(solution.resample, {
  returns: [['number']],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      { id: 'resample', title: 'draws each row afresh from all of them', points: 2 },
      drawing(3, 700, repeatsFit),
      drawing(1, 2),
      drawing(24, 60),
      followsSeed(3, (random) => student.resample(rowsOf(24), random)),
    ),
  ],
  probes: [
    probe({
      given: [examples(1)],
      call: (seed) => manyCalls(1500, seed, (random) => student.resample(THREE, random)),
      observe: (results) => [
        ...timesDrawn(results, 3).map((hits) => hits / (3 * results.length)),
        results.filter((result) => distinctCount(result) === 3).length / results.length,
        results.every((result) => !isDrawnFrom(THREE, result)),
      ],
      tolerance: 0.06,
      ifBroken: 'broken',
    }),
  ],
  mistakes: [
    {
      name: 'never drawing a row twice',
      explanation: 'that gives the same rows again, and so the same clusters.',
      question: 'Does a row go back into the hat once it is drawn?',
      edit: [
        'points.map(() => [...points[Math.floor(random() * points.length)]])',
        'points.toReversed()',
      ],
    },
    {
      name: 'an index that favours some rows',
      explanation: 'every row, the first and the last too, must have the same chance.',
      question: 'Which values of random() lead to the first row, and which to the last?',
      edit: [
        'Math.floor(random() * points.length)',
        'Math.round(random() * (points.length - 1))',
        'Math.floor(random() * (points.length - 1))',
      ],
    },
    {
      name: 'drawing once for all the rows',
      explanation: '`fill` puts one and the same value everywhere.',
      question: 'How often is random() called?',
      edit: [
        'points.map(() => [...points[Math.floor(random() * points.length)]])',
        'Array(points.length).fill(points[Math.floor(random() * points.length)])',
      ],
    },
  ],
});
