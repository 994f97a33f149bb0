import type { Mistake } from 'kmeans-kit';
import { fitMinMax, fitStandard } from '../../solutions/scaling';
import { mean } from '../../solutions/warmup';
import type { Fit } from '../shared/fits';
import { sortedAsText } from '../shared/slips';
import { columnsOf } from '../shared/tables';
import { fitMistakes, fitting, seeing } from './fit-mistakes';

type Extreme = (values: number[]) => number;

const min: Extreme = (values) => Math.min(...values);
const max: Extreme = (values) => Math.max(...values);
const range: Extreme = (values) => max(values) - min(values);

/** Finds the two extremes in its own way, and is right from there on. */
const between = (low: Extreme, high: Extreme): Fit =>
  seeing(
    low,
    (values) => high(values) - low(values),
    (columns, j) => columns[j],
  );

/** A search that starts from these two guesses. */
const from = (low: number, high: number): Fit =>
  between(
    (values) => Math.min(low, ...values),
    (values) => Math.max(high, ...values),
  );

/** A search in which a best so far of 0 counts as none. */
const forgettingZero =
  (pick: (a: number, b: number) => number): Extreme =>
  (values) =>
    values.reduce((best, x) => (best ? pick(best, x) : x));

export const minMaxMistakes: Mistake<Fit>[] = [
  ...fitMistakes(min, range),
  {
    id: 'scale-is-maximum',
    name: 'using the maximum as the scale',
    explanation: 'once the minimum is subtracted, the largest value left is smaller than that.',
    question: 'In a column from 20 to 60, what must 60 − 20 be divided by to give 1?',
    implementations: [fitting(min, max), fitting(min, (values) => max(values) || 1)],
  },
  {
    id: 'scale-range-miscounted',
    name: 'a slip in the formula for the range',
    explanation: 'the minimum is right, and the scale is how far the maximum lies above it.',
    question: 'For a column from 2 to 6, which scale do you get, and which turns 6 into 1?',
    implementations: [
      fitting(min, (values) => -range(values)),
      fitting(min, (values) => range(values) + 1),
      fitting(min, (values) => 1 / range(values)),
      fitting(min, (values) => max(values) + min(values)),
      fitting(min, (values) => Math.abs(max(values)) - Math.abs(min(values)) || 1),
      fitting(min, (values) => Math.abs(max(values)) - Math.abs(min(values))),
    ],
  },
  {
    id: 'scale-offset-not-minimum',
    name: 'an offset that is not the minimum',
    explanation: 'the offset is subtracted, so it is the value that becomes 0.',
    question: 'Which value of a column should land on 0?',
    implementations: [
      fitting(max, range),
      fitting(mean, range),
      fitting((values) => -min(values), range),
      between(max, min),
    ],
  },
  {
    id: 'scale-same-extreme-twice',
    name: 'finding the same extreme twice',
    explanation: 'the minimum and the maximum come out equal, so every column looks constant.',
    question: 'If one search is a copy of the other, what did you change in it?',
    implementations: [between(max, max)],
  },
  {
    id: 'scale-wrong-scaler',
    name: 'fitting the standard scaler here',
    explanation: 'this one is made from the minimum and the maximum.',
    question: 'Which offset and scale turn the smallest value into 0 and the largest into 1?',
    implementations: [fitStandard],
  },
  {
    id: 'scale-max-starts-at-zero',
    name: 'starting the search for an extreme at 0',
    explanation:
      'no negative value beats a maximum of 0, and no positive value a minimum of 0. `Number.MIN_VALUE` is just above 0, too.',
    question: 'Which starting value is sure to be in the column, or sure to be beaten?',
    implementations: [
      from(Infinity, 0),
      from(0, -Infinity),
      from(0, 0),
      from(Number.MAX_VALUE, Number.MIN_VALUE),
    ],
  },
  {
    id: 'scale-finite-sentinel',
    name: 'starting the search for an extreme from a fixed number',
    explanation: 'a whole column can lie beyond it.',
    question: 'Which starting value is sure to be in the column, or sure to be beaten?',
    implementations: [from(1e9, -1e9), from(Infinity, -1), from(1e9, -1)],
  },
  {
    id: 'scale-else-if',
    name: 'testing for a new maximum only when there is no new minimum, or the other way round',
    explanation: 'the first value is both.',
    question: 'In the column 9, 1, when does your code notice the 9?',
    implementations: [
      between(min, (values) => max(values.filter((x, i) => x >= min(values.slice(0, i))))),
      between((values) => min(values.filter((x, i) => x <= max(values.slice(0, i)))), max),
    ],
  },
  {
    id: 'scale-not-reset',
    name: 'carrying the extremes over from one column to the next',
    explanation: 'a later column then inherits the records of the earlier ones.',
    question: 'Where do your minimum and maximum get their starting values?',
    implementations: [seeing(min, range, (columns, j) => columns.slice(0, j + 1).flat())],
  },
  {
    id: 'scale-assumes-sorted',
    name: 'taking the first and the last value for the extremes',
    explanation: 'the points can come in any order.',
    question: 'In the column 4, 9, 1, where are the minimum and the maximum?',
    implementations: [
      between(
        (values) => values[0],
        (values) => values.at(-1)!,
      ),
    ],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the numbers as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'Do you need to sort at all to find the extremes?',
    implementations: [
      between(
        (values) => sortedAsText(values)[0],
        (values) => sortedAsText(values).at(-1)!,
      ),
    ],
  },
  {
    id: 'js-falsy-zero-best',
    name: 'treating an extreme of 0 as "none yet"',
    explanation: '`!0` is true, so a real 0 gets thrown away.',
    question: 'How can you tell "nothing found yet" from a real 0?',
    implementations: [between(forgettingZero(Math.min), forgettingZero(Math.max))],
  },
  {
    id: 'scale-shared-extremes',
    name: 'keeping the minimum and the maximum in one array',
    explanation: 'two names for the same array see each other’s changes.',
    question: 'Does each of them start as a copy of its own?',
    implementations: [(points) => fitMinMax([points.at(-1)!])],
  },
  {
    id: 'scale-hard-coded-bounds',
    name: 'returning the scaler of the example',
    explanation: 'a scaler is learnt from the points that it is given.',
    question: 'Where do you read `points`?',
    implementations: [() => ({ offset: [20, 7], scale: [40, 1] })],
  },
  {
    id: 'scale-writes-into-first-point',
    name: 'keeping the minimum in the first point',
    explanation: '`points[0]` is the caller’s own row, not a copy of it.',
    question: 'How can your search start from a copy?',
    implementations: [
      (points) => {
        const scaler = fitMinMax(points);
        Object.assign(points[0], columnsOf(points).map(min));
        return scaler;
      },
    ],
  },
];
