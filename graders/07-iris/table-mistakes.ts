import type { Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { column } from '../../solutions/warmup';
import { sum, upTo } from '../shared/lists';
import { table } from './agreement-checks';
import { gappy, oblong, square } from './agreement-inputs';

type Table = typeof solution.confusionTable;
type Headings = (values: readonly number[]) => number[];

const right = solution.confusionTable;

/** A table whose rows and columns stand for the numbers that `headings` lists. */
const headed =
  (headings: Headings): Table =>
  (labels, truth) =>
    headings(labels).map((label) =>
      headings(truth).map(
        (known) => labels.filter((each, i) => each === label && truth[i] === known).length,
      ),
    );

export const tableProbes = [square, oblong, gappy].map((given) => table.probe(...given));

export const tableMistakes: Mistake<Table>[] = [
  {
    id: 'table-transposed',
    name: 'swapping rows and columns',
    explanation: 'a row is for a label, and a column for a class.',
    question: 'Which index comes first when you add to a cell?',
    implementations: [(labels, truth) => right(truth, labels)],
  },
  {
    id: 'table-order-of-appearance',
    name: 'listing the numbers in the order in which they first appear',
    explanation: 'rows and columns go from the smallest number to the largest.',
    question: 'In which order does a Set or a Map keep what you put in?',
    implementations: [headed((values) => [...new Set(values)])],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting numbers as text',
    explanation: 'without a comparison function, `sort` puts 10 before 2.',
    question: 'What can you pass to `sort` to make it compare numbers?',
    implementations: [headed((values) => [...new Set(values)].sort())],
  },
  {
    id: 'table-keeps-gaps',
    name: 'giving a row or column to numbers that do not occur',
    explanation: 'with the labels 7, 7 and 2 the table has just two rows.',
    question: 'How can you find the place of a label among those that occur?',
    implementations: [headed((values) => upTo(Math.max(...values) + 1))],
  },
  {
    id: 'table-marks-only',
    name: 'marking a cell without counting',
    explanation: 'no cell gets above 1.',
    question: 'What is the difference between `= 1` and `+= 1`?',
    implementations: [(labels, truth) => right(labels, truth).map((row) => row.map(Math.sign))],
  },
  {
    id: 'js-shared-row',
    name: 'sharing one row among all labels',
    explanation: '`fill` puts the very same array into every slot.',
    question: 'How can each label get a new array of its own?',
    implementations: [
      (labels, truth) => {
        const counts = right(labels, truth);
        return counts.map((row) => row.map((_, j) => sum(column(counts, j))));
      },
    ],
  },
];
