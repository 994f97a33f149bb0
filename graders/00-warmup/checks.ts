import {
  cases,
  check,
  count,
  describeCalls,
  examples,
  fc,
  isAlike,
  isClose,
  show,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/warmup';
import {
  between,
  listOf,
  points,
  SMALL_UNITS,
  TINY,
  VARIED,
  type Size,
} from '../shared/arbitraries';
import { each } from '../shared/judges';
import { sum } from '../shared/lists';
import { LONG, MILLIONS, WIDE } from '../shared/tables';

// These are the first verdicts that a beginner sees. So each function starts on one fixed, friendly
// input, and each message works the answer out.

export const student = describeCalls(solution);

export const lists = (runs: number, { value, rows }: Size): Source<number[]> =>
  cases(runs, listOf(value, rows));

function isTheMean(result: number, values: number[]): Judgement {
  const mean = solution.mean(values);
  if (isClose(result, mean)) return undefined;
  const total = show(sum(values));
  return {
    message: `The list holds ${count(values.length, 'number')} with a total of ${total}, so the mean is ${total} / ${values.length} = ${show(mean)}.`,
  };
}

/** A zero, a repeat, one number alone, negative numbers, and a mean that is small and not round. */
export const meanTraps = examples([4, 0, 8], [2, 2, 8], [7], [-1, -5], [0, 0], [0, 0, 0.001]);

export const meanChecks = [
  check({
    id: 'mean',
    title: 'divides the total by how many numbers there are',
    points: 1,
    given: [examples([1, 2, 9]), examples([3, 8], [2, 3, 6, 9]), lists(15, TINY)],
    call: student.mean,
    judge: isTheMean,
  }),
  check({
    id: 'mean-any',
    title: 'works for any list of numbers',
    points: 1,
    given: [
      meanTraps,
      lists(10, VARIED),
      lists(4, SMALL_UNITS),
      lists(4, MILLIONS),
      lists(1, LONG),
    ],
    call: student.mean,
    judge: isTheMean,
  }),
];

export interface ColumnPick {
  points: number[][];
  j: number;
}

export const picks = (runs: number, size: Size): Source<ColumnPick> =>
  cases(
    runs,
    fc
      .tuple(points(size), between([0, 59]))
      .map(([points, n]) => ({ points, j: n % points[0].length })),
  );

/** Each column of one table in turn. */
const everyColumn = (...points: number[][]): Source<ColumnPick> =>
  examples(...points[0].map((_, j) => ({ points, j })));

export const firstPicks = everyColumn([5, 8], [1, 9], [3, 6]);

/** Zeros, repeats, negative numbers and fractions, in more columns than there are points. */
export const columnTraps = everyColumn([0, 2, -1, 0.5], [4, 2, 7, 1.25]);

function isTheColumn(result: number[], { points, j }: ColumnPick): Judgement {
  if (result.length !== points.length) {
    return {
      message: `The column needs one number from each point. That makes ${points.length}, but it has ${result.length}.`,
    };
  }
  return each(points, (point, i) =>
    isAlike(result[i], point[j])
      ? undefined
      : {
          message: `The point ${show(point)} has ${show(point[j])} at index ${j}, but your column has ${show(result[i])} for it.`,
        },
  );
}

export const callColumn = ({ points, j }: ColumnPick): ReturnType<typeof student.column> =>
  student.column(points, j);

export const columnChecks = [
  check({
    id: 'column',
    title: 'takes the number at index j from each point',
    points: 1,
    given: [firstPicks, picks(15, TINY)],
    call: callColumn,
    judge: isTheColumn,
  }),
  check({
    id: 'column-any',
    title: 'works for any table',
    points: 1,
    given: [columnTraps, picks(10, VARIED), picks(4, WIDE), picks(3, SMALL_UNITS), picks(1, LONG)],
    call: callColumn,
    judge: isTheColumn,
  }),
];
