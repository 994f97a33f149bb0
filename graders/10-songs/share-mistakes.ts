import type { Mistake } from 'kmeans-kit';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { varianceShares } from '../../solutions/songs';
import { mean } from '../../solutions/warmup';
import { sum } from '../shared/lists';
import {
  columnSlips,
  eachNumber,
  loopSlips,
  REDUCE_WITHOUT_START,
  roundingSlips,
  undefinedSlip,
} from '../shared/slips';
import { columnsOf, squaredGaps, variance, type Table } from '../shared/tables';
import { runningTotals } from '../shared/total-slips';

type Shares = typeof varianceShares;

const sharesOf = (parts: number[]): number[] => parts.map((part) => part / sum(parts));

/** Shares of some other measure of each column. */
const measuring =
  (measure: (values: number[], table: Table) => number): Shares =>
  (table) =>
    sharesOf(columnsOf(table).map((values) => measure(values, table)));

/** The right variances, turned into shares in another way. */
const dividing =
  (share: (variances: number[], n: number) => number[]): Shares =>
  (table) =>
    share(columnsOf(table).map(variance), table.length);

const by = (divisor: (variances: number[]) => number): Shares =>
  dividing((variances) => variances.map((each) => each / divisor(variances)));

export const shareMistakes: Mistake<Shares>[] = [
  {
    id: 'share-of-deviations',
    name: 'sharing out the standard deviations',
    explanation: 'k-means adds squared differences, so it is the variances that add up.',
    question: 'Is there a square root in a variance?',
    implementations: [measuring((values) => Math.sqrt(variance(values)))],
  },
  {
    id: 'share-of-other-spread',
    name: 'sharing out another measure of spread',
    explanation: 'a variance is the mean of the squared gaps from the mean.',
    question: 'The variance of 0, 0, 6 is 8. What do you get?',
    implementations: [
      measuring((values) => mean(squaredGaps(values).map(Math.sqrt))),
      measuring((values) => Math.max(...values) - Math.min(...values)),
      measuring((values) => (Math.max(...values) - Math.min(...values)) ** 2),
      measuring((values) => variance(values) ** 2),
      measuring((values) => squaredGaps(values).at(-1)!),
    ],
  },
  {
    id: 'share-not-centred',
    name: 'measuring the gaps from something other than the column’s mean',
    explanation: 'adding 100 to a whole column should not change its variance.',
    question: 'What do you subtract from each value before you square it?',
    implementations: [
      measuring((values) => mean(squaredGaps(values, 0))),
      measuring((values) => mean(squaredGaps(values, sum(values)))),
      measuring((values, table) => mean(squaredGaps(values, mean(table.flat())))),
    ],
  },
  {
    id: 'share-not-divided',
    name: 'returning the variances themselves',
    explanation: 'the shares should add up to 1.',
    question: 'What is each variance a share of?',
    implementations: [
      by(() => 1),
      dividing((variances, n) => variances.map((each) => (each * n) / (n - 1))),
    ],
  },
  {
    id: 'share-wrong-total',
    name: 'dividing by something other than the total of all variances',
    explanation: 'the shares then do not add up to 1.',
    question: 'Is your total complete before the first division, and is it a plain sum?',
    implementations: [
      by((variances) => Math.max(...variances)),
      by(mean),
      by((variances) => 1 + sum(variances)),
      by(({ length }) => length),
      dividing((variances) => runningTotals(variances).map((total, j) => variances[j] / total)),
      (table) => by(() => variance(table.flat()))(table),
    ],
  },
  {
    id: 'share-upside-down',
    name: 'dividing the total by each variance',
    explanation: 'a share is the part divided by the whole, so it is never above 1.',
    question: 'With the variances 1 and 9, is your first share 0.1?',
    implementations: [eachNumber(varianceShares, (x) => 1 / x)],
  },
  {
    id: 'share-running-total',
    name: 'carrying a total over from one column to the next',
    explanation: 'each entry then includes the columns before it.',
    question: 'Where is your total set to 0?',
    implementations: [
      dividing((variances) => sharesOf(runningTotals(variances))),
      dividing((variances) => runningTotals(sharesOf(variances))),
    ],
  },
  {
    id: 'share-percent',
    name: 'returning percentages',
    explanation: 'the shares add up to 1, not to 100.',
    question: 'Is there a 100 in the formula?',
    implementations: [eachNumber(varianceShares, (x) => 100 * x)],
  },
  {
    id: 'share-per-row',
    name: 'taking the variance of each row',
    explanation: 'there is one share for each column.',
    question: 'For three points of two numbers each, how long should the result be?',
    implementations: [(table) => varianceShares(columnsOf(table))],
  },
  {
    id: 'share-sorted',
    name: 'sorting the shares',
    explanation: 'entry j belongs to column j.',
    question: 'After sorting, how would the caller know which share is whose?',
    implementations: [1, -1].map(
      (sign) => (table) => varianceShares(table).sort((a, b) => sign * (a - b)),
    ),
  },
  {
    id: 'share-after-scaling',
    name: 'scaling the columns first',
    explanation: 'that evens out the very differences that this function is to show.',
    question: 'Which table do you take the variances of?',
    implementations: [fitMinMax, fitStandard].map(
      (fit) => (table) => varianceShares(transform(table, fit(table))),
    ),
  },
  {
    id: 'share-constant-counts-as-one',
    name: 'giving a constant column a variance of 1',
    explanation: '`fitStandard` puts 1 in place of 0, to be safe to divide by. The variance is 0.',
    question: 'What share should a column that never changes have?',
    implementations: [measuring((values) => variance(values) || 1)],
  },
  {
    id: 'share-constant-dropped',
    name: 'leaving out constant columns',
    explanation: 'entry j belongs to column j, even when it is 0.',
    question: 'How long should the result be?',
    implementations: [(table) => varianceShares(table).filter(Boolean)],
  },
  ...loopSlips<Shares>('point', (visit) => [
    measuring((values) => variance(visit(values))),
    measuring((values) => sum(visit(squaredGaps(values)))),
  ]),
  ...columnSlips<Shares>((visit) => [(table) => varianceShares(table.map(visit))]),
  {
    ...REDUCE_WITHOUT_START,
    implementations: [measuring((values) => sum(squaredGaps(values).with(0, values[0])))],
  },
  undefinedSlip(varianceShares),
  ...roundingSlips(varianceShares),
];
