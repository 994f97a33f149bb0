import type { Mistake } from 'kmeans-kit';
import type { Scaler } from '../../solutions/types';
import {
  columnSlips,
  INDEX_FOR_VALUE,
  loopSlips,
  resized,
  roundingSlips,
  widthSlips,
} from '../shared/slips';
import { columnsOf, type Table } from '../shared/tables';
import { returnsInLoop } from '../shared/total-slips';

// What transform and inverseTransform have in common.

export type Apply = (points: Table, scaler: Scaler) => number[][];
export type Formula = (x: number, offset: number, scale: number) => number;

/** Puts each number through `formula`, with the scaler's entries at `index`: normally j. */
export const applying =
  (formula: Formula, index: (i: number, j: number) => number = (_, j) => j): Apply =>
  (points, { offset, scale }) =>
    points.map((point, i) =>
      point.map((x, j) => formula(x, offset[index(i, j)], scale[index(i, j)])),
    );

export const clamp = (x: number): number => Math.min(1, Math.max(0, x));

export function applyMistakes(formula: Formula): Mistake<Apply>[] {
  const right = applying(formula);
  const reshaping =
    (change: (rows: number[][]) => unknown): Apply =>
    (points, scaler) =>
      change(right(points, scaler)) as number[][];

  return [
    {
      id: 'scale-swapped-fields',
      name: 'swapping the offset and the scale',
      explanation: 'the offset shifts a column, and the scale stretches it.',
      question: 'Which of the two belongs with + and −, and which with * and /?',
      implementations: [applying((x, offset, scale) => formula(x, scale, offset))],
    },
    {
      id: 'scale-indexed-by-row',
      name: 'looking up the scaler by the point’s index',
      explanation: 'a scaler has one entry for each column, not for each point.',
      question: 'Which of your two indices counts the columns?',
      implementations: [applying(formula, (i) => i)],
    },
    {
      id: 'scale-one-column-for-all',
      name: 'using the first column’s offset and scale for all',
      explanation: 'each column has its own.',
      question: 'Which index do you use with `offset` and with `scale`?',
      implementations: [applying(formula, () => 0)],
    },
    {
      id: 'scale-index-missing',
      name: 'calculating with a whole list',
      explanation: '`offset` and `scale` hold a number for each column. That passes with one only.',
      question: 'Which entry of each list belongs to this number?',
      implementations: [
        (points, { offset, scale }) =>
          points.map((point) => point.map((x) => formula(x, offset as never, scale as never))),
      ],
    },
    {
      id: 'scale-index-of-value',
      name: 'finding a number’s column with indexOf',
      explanation: 'when a point holds the same number twice, that finds the first both times.',
      question: 'What does `map` hand its callback besides the value?',
      implementations: [
        (points, scaler) =>
          applying(formula, (i, j) => points[i].indexOf(points[i][j]))(points, scaler),
      ],
    },
    {
      id: 'scale-wrong-layout',
      name: 'the right numbers in the wrong layout',
      explanation: 'the result has a row for each point, just like `points`.',
      question: 'For three points of two numbers each, how many rows do you return?',
      implementations: [reshaping(columnsOf), reshaping((rows) => rows.flat())],
    },
    {
      id: 'js-shared-row',
      name: 'using one array for every row',
      explanation: 'the result holds that same array again and again, so all rows are alike.',
      question: 'Where does each point get a new array of its own?',
      implementations: [
        reshaping((rows) => rows.map(() => rows.at(-1))),
        reshaping((rows) => rows.map(() => rows.flat())),
      ],
    },
    { ...returnsInLoop('point'), implementations: [reshaping((rows) => rows.slice(0, 1))] },
    {
      id: 'scale-row-in-inner-loop',
      name: 'adding the row to the result once for each column',
      explanation: 'a row goes in once, when all its numbers are done.',
      question: 'Inside which of your two loops does the result grow?',
      implementations: [reshaping((rows) => rows.flatMap((row) => row.map(() => row)))],
    },
    {
      id: 'js-braces-without-return',
      name: 'a callback that returns nothing',
      explanation:
        'an arrow function with braces needs a `return`, or `map` fills the list with `undefined`.',
      question: 'Does each of your arrow functions hand back its value?',
      implementations: [
        reshaping((rows) => rows.map((row) => row.map(() => undefined))),
        reshaping((rows) => rows.map(() => undefined)),
      ],
    },
    {
      id: 'scale-unchanged',
      name: 'returning the points as they came',
      explanation: '`map` makes a new array, and assigning to a loop variable changes no array.',
      question: 'Where do the numbers that you work out end up?',
      implementations: [applying((x) => x)],
    },
    {
      id: 'scale-skips-scale-of-one',
      name: 'treating a scale of 1 as a special case',
      explanation: 'the same formula serves every column.',
      question: 'With an offset of 7 and a scale of 1, what should become of 9?',
      implementations: [
        applying((x, offset, scale) => (scale === 1 ? x : formula(x, offset, scale))),
        applying((x, offset, scale) => (scale === 1 ? 0 : formula(x, offset, scale))),
      ],
    },
    {
      id: 'scale-mutates-input',
      name: 'writing the results into the caller’s points',
      explanation: 'the original data is lost. Copying only the outer array still shares the rows.',
      question: 'Does each row of your result start as a new array?',
      implementations: [
        (points, scaler) => right(points, scaler).map((row, i) => Object.assign(points[i], row)),
      ],
    },
    ...loopSlips<Apply>('point', (visit) => [reshaping(visit)]),
    ...columnSlips<Apply>((visit) => [
      (points, { offset, scale }) =>
        right(points.map(visit), { offset: visit(offset), scale: visit(scale) }),
    ]),
    ...widthSlips<Apply>((width) => [
      reshaping((rows) => rows.map((row) => resized(row, width(rows)))),
    ]),
    {
      ...INDEX_FOR_VALUE,
      implementations: [
        (points, scaler) =>
          right(
            points.map((row) => [...row.keys()]),
            scaler,
          ),
      ],
    },
    ...roundingSlips(right),
  ];
}
