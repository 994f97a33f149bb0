import { probe, type Mistake } from 'kmeans-kit';
import { column } from '../../solutions/warmup';
import { VARIED } from '../shared/arbitraries';
import { ascending } from '../shared/lists';
import { loopSlips, sortedAsText } from '../shared/slips';
import type { Table } from '../shared/tables';
import { callColumn, columnTraps, firstPicks, picks } from './checks';

type Column = typeof column;

/** For results that are not even a list of numbers. */
const giving = (result: (points: Table, j: number) => unknown): Column => result as Column;

/** The right column, changed afterwards. */
const changing = (change: (values: number[]) => unknown): Column =>
  giving((points, j) => change(column(points, j)));

export const columnProbes = [
  probe({ given: [firstPicks, columnTraps, picks(8, VARIED)], call: callColumn }),
];

export const columnMistakes: Mistake<Column>[] = [
  {
    id: 'returns-nothing',
    name: 'a function that hands nothing back',
    explanation: 'only `return` gives the caller a value, and `forEach` has none to give.',
    question: 'Does `column` itself end by returning the list that you built?',
    implementations: [giving(() => undefined)],
  },
  {
    id: 'column-stays-empty',
    name: 'a list that nothing is added to',
    explanation: 'it is still empty when it is returned.',
    question: 'Does your loop run at all, and does it `push` onto the list that you return?',
    implementations: [() => []],
  },
  {
    id: 'column-of-undefined',
    name: 'collecting `undefined` for every point',
    explanation:
      'an arrow function with braces needs its own `return`, `point.j` is not `point[j]`, and an index is not a point.',
    question: 'Print what you take from each point. Is it the number at index `j`?',
    implementations: [giving((points) => points.map(() => undefined))],
  },
  {
    id: 'column-returns-row',
    name: 'returning a row',
    explanation: '`points[j]` is one whole point. A column takes one number from every point.',
    question: 'In `points[a][b]`, which index picks the point, and which picks the number?',
    implementations: [
      giving((points, j) => points[j]),
      (points, j) => [...points[j]],
      (points, j) => points.map((_, i) => points[j][i]),
    ],
  },
  {
    id: 'column-ignores-j',
    name: 'not using `j` to pick the number',
    explanation: 'the caller chooses the column. A loop counter that is also called `j` hides it.',
    question: 'Which index do you read from each point?',
    implementations: [
      (points) => column(points, 0),
      (points) => column(points, 1),
      (points) => points.map((point, i) => point[i]),
    ],
  },
  {
    id: 'column-off-by-one',
    name: 'reading the column next door',
    explanation: '`j` already counts from 0, as JavaScript does.',
    question: 'When `j` is 0, which index do you read?',
    implementations: [1, -1].map((step) => (points, j) => column(points, j + step)),
  },
  {
    id: 'column-keeps-points',
    name: 'collecting whole points',
    explanation: 'the column holds one number from each. `filter` only keeps or drops a point.',
    question: 'Where do you take the number at index `j` out of a point?',
    implementations: [
      giving((points) => points),
      giving((points, j) => points.filter((point) => point[j])),
    ],
  },
  {
    id: 'column-nested',
    name: 'a list inside a list',
    explanation: 'the result is one flat list of numbers, such as [5, 1, 3].',
    question: 'Is there a pair of square brackets too many, or a `slice` where an index would do?',
    implementations: [changing((values) => values.map((x) => [x])), changing((values) => [values])],
  },
  {
    id: 'column-returns-in-loop',
    name: 'stopping after the first point',
    explanation: '`return` ends the whole function at once, even inside a loop.',
    question: 'Is your `return` before the loop’s closing brace, or after it?',
    implementations: [changing(([first]) => [first]), changing(([first]) => first)],
  },
  {
    id: 'column-keeps-last',
    name: 'keeping only the last point’s number',
    explanation: 'each round of the loop replaces the list.',
    question: 'How do you add to a list and keep what is in it?',
    implementations: [changing((values) => values.slice(-1)), changing((values) => values.at(-1))],
  },
  ...loopSlips<Column>('point', (visit) => [changing(visit)]),
  {
    id: 'column-counts-columns',
    name: 'looping as many times as a point has numbers',
    explanation: 'the column has one entry for each point.',
    question: 'What does `points.length` count, and what does `points[0].length` count?',
    implementations: [(points, j) => points[0].map((_, i) => points[i][j])],
  },
  {
    id: 'column-reordered',
    name: 'changing the order',
    explanation: 'entry 0 comes from point 0, entry 1 from point 1, and so on.',
    question: 'Do you sort, or add each number at the front?',
    implementations: [ascending, sortedAsText, (values: number[]) => values.toReversed()].map(
      changing,
    ),
  },
  {
    id: 'column-drops-values',
    name: 'leaving out zeros or repeats',
    explanation: 'every point gives a number. In an `if`, 0 counts as false.',
    question: 'Does anything in your code choose which numbers to keep?',
    implementations: [
      changing((values) => values.filter(Boolean)),
      changing((values) => [...new Set(values)]),
    ],
  },
  {
    id: 'column-splices',
    name: 'cutting the number out of each point',
    explanation: '`splice` removes it from the caller’s data.',
    question: 'How can you read one entry of an array and leave it there?',
    implementations: [(points, j) => points.flatMap((point) => (point as number[]).splice(j, 1))],
  },
];
