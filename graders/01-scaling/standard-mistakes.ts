import type { Mistake } from 'kmeans-kit';
import { fitMinMax } from '../../solutions/scaling';
import { mean } from '../../solutions/warmup';
import type { Fit } from '../shared/fits';
import { median, sum } from '../shared/lists';
import { REDUCE_WITHOUT_START } from '../shared/slips';
import { columnsOf, squaredGaps, variance } from '../shared/tables';
import { startSlip } from '../shared/total-slips';
import { fitMistakes, fitting, type Statistic } from './fit-mistakes';

const deviation = (values: number[]): number => Math.sqrt(variance(values));
const squares = (values: number[]): number => sum(squaredGaps(values));
const gaps = (values: number[]): number[] => values.map((x) => x - mean(values));

/** The right mean, with another spread. */
const spreading = (spread: Statistic): Fit => fitting(mean, spread);

/** A wrong spread can be 0 or NaN, and it is a matter of style which of those become 1. */
const orOne = (spread: Statistic): Fit[] =>
  [(x: number) => x, (x: number) => x || 1, (x: number) => (x === 0 ? 1 : x)].map((guard) =>
    spreading((...args) => guard(spread(...args))),
  );

/** Running totals that are set to 0 once, before the loop over the columns. */
const neverReset =
  (keepsSum: boolean, keepsSquares: boolean): Fit =>
  (points) => {
    let [total, squared] = [0, 0];
    const columns = columnsOf(points).map((values) => {
      total = sum(values) + (keepsSum ? total : 0);
      const centre = total / values.length;
      squared = sum(squaredGaps(values, centre)) + (keepsSquares ? squared : 0);
      return [centre, Math.sqrt(squared / values.length) || 1];
    });
    return { offset: columns.map(([x]) => x), scale: columns.map(([, x]) => x) };
  };

/** The deviation around a wrong centre, which is also the offset. */
const around = (centre: Statistic): Fit =>
  fitting(centre, (values, points) => Math.sqrt(mean(squaredGaps(values, centre(values, points)))));

export const standardMistakes: Mistake<Fit>[] = [
  ...fitMistakes(mean, deviation),
  {
    id: 'scale-constant-by-deviation',
    name: 'spotting a constant column by a deviation of exactly 0',
    explanation:
      'rounding left a tiny variance, though all the values are the same. Compare the values.',
    question:
      'What is (0.1 + 0.1 + 0.1) / 3 in JavaScript, and how else can you tell that a column is constant?',
    implementations: [
      (points) => ({
        offset: columnsOf(points).map(mean),
        scale: columnsOf(points).map((values) => deviation(values) || 1),
      }),
    ],
  },
  {
    id: 'scale-sample-deviation',
    name: 'dividing by n − 1',
    explanation: 'statistics books do that to estimate from a sample. A scaler divides by n.',
    question: 'The column 2, 8 has two gaps of 3. What should its deviation be?',
    implementations: [spreading((values) => Math.sqrt(squares(values) / (values.length - 1)))],
  },
  {
    id: 'scale-divide-by-variance',
    name: 'leaving out the square root',
    explanation: 'that gives the variance, which is in squared units.',
    question: 'You squared the gaps. Which step brings them back to the column’s units?',
    implementations: [
      spreading(variance),
      spreading((values) => squares(values) / (values.length - 1)),
      spreading(squares),
    ],
  },
  {
    id: 'scale-squares-not-averaged',
    name: 'not dividing the squared gaps by n',
    explanation: 'the scale then grows with the number of points.',
    question: 'What happens between adding up and taking the root?',
    implementations: [spreading((values) => Math.sqrt(squares(values)))],
  },
  {
    id: 'scale-divides-after-root',
    name: 'dividing by n outside the square root',
    explanation: 'the deviation is the root of the mean squared gap.',
    question: 'What exactly is inside the brackets of your `Math.sqrt`?',
    implementations: [
      spreading((values) => Math.sqrt(squares(values)) / values.length),
      spreading((values) => deviation(values) / values.length),
    ],
  },
  {
    id: 'scale-mean-absolute-gap',
    name: 'averaging the sizes of the gaps',
    explanation: 'taking the root of each square, or `Math.abs`, gives another measure of spread.',
    question: 'Which comes last: the mean, or the square root?',
    implementations: [
      spreading((values) => mean(gaps(values).map(Math.abs))),
      spreading((values) => Math.sqrt(mean(gaps(values).map(Math.abs)))),
    ],
  },
  {
    id: 'scale-not-centred',
    name: 'squaring the values themselves',
    explanation: 'spread is about how far the values lie from their mean, not from 0.',
    question: 'What must be subtracted from each value before it is squared?',
    implementations: [spreading((values) => Math.sqrt(mean(squaredGaps(values, 0))))],
  },
  {
    id: 'scale-divides-by-columns',
    name: 'dividing by the number of columns',
    explanation: 'a column has one value for each point.',
    question: 'What does `points.length` count, and what does `points[0].length` count?',
    implementations: [
      spreading((values, [first]) => Math.sqrt(squares(values) / first.length)),
      fitting(
        (values, [first]) => sum(values) / first.length,
        (values, [{ length }]) =>
          Math.sqrt(sum(squaredGaps(values, sum(values) / length)) / length),
      ),
    ],
  },
  {
    id: 'scale-offset-not-mean',
    name: 'an offset that is not the mean',
    explanation: 'the offset is subtracted, so it is the value that becomes 0.',
    question: 'Which number, subtracted from 1, 2 and 9, leaves them with a mean of 0?',
    implementations: [
      ...[median, sum].flatMap((centre) => [around(centre), fitting(centre, deviation)]),
      fitting((values) => Math.min(...values), deviation),
      fitting((values) => -mean(values), deviation),
    ],
  },
  {
    id: 'scale-wrong-scaler',
    name: 'using the range as the scale',
    explanation: 'this scaler divides by the standard deviation.',
    question: 'Is a line left over from `fitMinMax`?',
    implementations: [fitMinMax, spreading((values) => Math.max(...values) - Math.min(...values))],
  },
  {
    id: 'scale-not-reset',
    name: 'carrying a total over from one column to the next',
    explanation: 'the first column is right, and each later one includes those before it.',
    question: 'Where are your totals set to 0?',
    implementations: [neverReset(true, true), neverReset(true, false), neverReset(false, true)],
  },
  startSlip((total) =>
    spreading((values) => Math.sqrt(total(squaredGaps(values)) / values.length)),
  ),
  {
    id: 'scale-shortcut-misremembered',
    name: 'a slip in the shortcut for the variance',
    explanation: 'it is the mean of the squares minus the square of the mean.',
    question: 'For the column 2, 8, do you get 34 − 25?',
    implementations: orOne((values) => Math.sqrt(mean(squaredGaps(values, 0)) - mean(values))),
  },
  {
    id: 'scale-overwrites-total',
    name: 'overwriting the total of the squared gaps',
    explanation: 'only the last point counts.',
    question: 'What is the difference between `=` and `+=`?',
    implementations: [
      spreading((values) => Math.sqrt(squaredGaps(values).at(-1)! / values.length) || 1),
    ],
  },
  {
    ...REDUCE_WITHOUT_START,
    implementations: orOne((values) => Math.sqrt(mean(squaredGaps(values).with(0, values[0])))),
  },
  {
    id: 'scale-squares-then-subtracts',
    name: 'squaring before subtracting',
    explanation: 'without brackets round the gap, ** is worked out before −.',
    question: 'What is 5 - 2 ** 2, and what did you want it to be?',
    implementations: orOne((values) => Math.sqrt(mean(values) - mean(values) ** 2)),
  },
  {
    id: 'js-caret-power',
    name: 'writing ^ for a power',
    explanation: 'in JavaScript, ^ mixes the bits of two whole numbers.',
    question: 'Try 3 ^ 2. Which operator gives 9?',
    implementations: orOne((values) => Math.sqrt(mean(gaps(values).map((gap) => gap ^ 2)))),
  },
];
