import { exercise, fc } from 'kmeans-kit';
import { chooseByGap, gapStatistic, type Gap } from '../../solutions/evidence';
import { between, decimals } from '../shared/arbitraries';

const inertias = fc.oneof(between([1, 9]), decimals([1, 999], -3), decimals([1, 999], 3));

export const gapExercise = exercise(gapStatistic, {
  title: 'gives the gap between the logarithms, and its error',
  points: 3,
  // With equal inertias, a one-pass variance can round to just below 0.
  inputs: [inertias, fc.uniqueArray(inertias, { minLength: 1, maxLength: 12 })],
  examples: [[2, [4, 8, 9]]],
  tolerance: 1e-6,
  mistakes: [
    {
      name: 'subtracting the wrong way round',
      explanation:
        'real clusters have less inertia than the baselines, and that is a positive gap.',
      question: 'Which of the two should be the larger when the clusters are real?',
      edit: ['expected - Math.log(inertia)', 'Math.log(inertia) - expected'],
    },
    {
      name: 'taking the logarithm of the mean',
      explanation: 'the logarithms come first, and then their mean.',
      question: 'For baselines of 1 and 100, is your middle at 10 or at 50.5?',
      edit: ['gap: expected', 'gap: Math.log(mean(baselineInertias))'],
    },
    {
      name: 'leaving out a logarithm',
      explanation: 'both sides are logged, so that the gap is a ratio and has no unit.',
      question: 'Would your gap change if all inertias were ten times as large?',
      edit: [
        'expected - Math.log(inertia)',
        'expected - inertia',
        'mean(baselineInertias) - inertia',
      ],
    },
    {
      name: 'logarithms to base 10',
      explanation: 'the gap is measured in natural logarithms.',
      question: 'Which base does plain `Math.log` have?',
      implementations: [
        (...args) => {
          const { gap, error } = gapStatistic(...args);
          return { gap: gap / Math.LN10, error: error / Math.LN10 };
        },
      ],
    },
    {
      name: 'another factor on the deviation',
      explanation: 'the error is the deviation times the square root of 1 + 1 / B.',
      question: 'With two baselines, do you multiply by the root of 1.5?',
      edit: [
        'Math.sqrt(1 + 1 / logs.length)',
        '1',
        '(1 + 1 / logs.length)',
        'Math.sqrt(1 / logs.length)',
        'Math.sqrt(2 / logs.length)',
      ],
    },
    {
      name: 'dividing by B − 1 in the deviation',
      explanation: 'this course divides by the number of values.',
      question: 'What should the error be with a single baseline?',
      edit: ['Math.sqrt(mean(', 'Math.sqrt(logs.length / (logs.length - 1) * mean('],
    },
    {
      name: 'using the variance as the deviation',
      explanation: 'the deviation is its square root.',
      question: 'The error needs two square roots. Do you have both?',
      edit: ['Math.sqrt(mean(', '(mean('],
    },
  ],
});

// Sixteenths are exact in binary, so a gap that lies on the bar does so however it is worked out.
const entry = fc.record({
  gap: between([-24, 24]).map((n) => n / 16),
  error: between([0, 8]).map((n) => n / 16),
});

const curveOf = (error: number, ...gaps: number[]): [Gap[]] => [
  gaps.map((gap) => ({ gap, error })),
];

export const choiceExercise = exercise(chooseByGap, {
  title: 'gives the smallest k within two errors of the highest gap',
  points: 3,
  inputs: [fc.uniqueArray(entry, { minLength: 1, maxLength: 12, selector: ({ gap }) => gap })],
  examples: [
    curveOf(1, 0, 5, 6),
    // No clusters: the highest gap is higher than the first only by luck.
    curveOf(0.125, 0, -0.125, 0.1875, 0.0625),
    curveOf(1, 0, 3, 5),
    curveOf(1, -9, -2, -5),
    curveOf(0, 2, 1, 9),
  ],
  mistakes: [
    {
      name: 'returning the index',
      explanation: 'entry 0 is for k = 1.',
      question: 'What do you return when the first entry wins?',
      edit: ['top.error) + 1', 'top.error)'],
    },
    {
      name: 'taking the highest gap',
      explanation: 'even on pure noise, some k has the highest gap by luck.',
      question: 'Where do you use the error?',
      edit: ['top.gap - 2 * top.error', 'top.gap'],
    },
    {
      name: 'allowing one error in place of two',
      explanation: 'luck alone gets over one error too often.',
      question: 'How far below the highest gap is your bar?',
      edit: ['2 * top.error', 'top.error'],
    },
    {
      name: 'using each entry’s own error',
      explanation: 'there is one bar for all entries, and the highest entry sets it.',
      question: 'Can you work out the bar before the search begins?',
      edit: [
        '({ gap }) => gap >= top.gap - 2 * top.error',
        '({ gap, error }) => gap >= top.gap - 2 * error',
      ],
    },
    {
      name: 'passing over a gap that is exactly at the bar',
      explanation: 'to reach the bar is enough.',
      question: 'Is your test `>` or `>=`?',
      edit: ['gap >= top.gap', 'gap > top.gap'],
    },
    {
      name: 'taking the last k that reaches the bar',
      explanation: 'of the answers that fit, the one that claims least wins.',
      question: 'Does your search stop at its first find?',
      edit: ['findIndex', 'findLastIndex'],
    },
    {
      name: 'starting the search for the highest gap at 0',
      explanation: 'every gap can be negative.',
      question: 'Which entry is the highest before you have compared any?',
      edit: ['? entry : best))', '? entry : best), { gap: 0, error: 0 })'],
    },
  ],
});
