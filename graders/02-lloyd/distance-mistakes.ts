import type { Mistake } from 'kmeans-kit';
import { manhattanDistance as manhattan } from '../../solutions/limits';
import { squaredDistance as right } from '../../solutions/lloyd';
import { adding, summingMistakes, type Distance } from '../shared/distances';
import { sum } from '../shared/lists';
import { plainDistance } from '../shared/rows';

export const distanceMistakes: Mistake<Distance>[] = [
  {
    id: 'dist-root-mixup',
    name: 'taking the square root',
    explanation: 'that gives the distance itself, and this function is for its square.',
    question: 'From [0, 0] to [3, 4] is 5. What should the squared distance be?',
    implementations: [plainDistance, (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])],
  },
  {
    id: 'dist-squared-twice',
    name: 'squaring the total again',
    explanation: 'the sum of squared differences is already the squared distance.',
    question: 'How many times does each difference get squared?',
    implementations: [(a, b) => right(a, b) ** 2],
  },
  {
    id: 'dist-manhattan',
    name: 'adding the sizes of the differences',
    explanation: 'that is the way along a street grid, not a straight line.',
    question: 'What does Pythagoras do to each side before adding?',
    implementations: [manhattan, (a, b) => manhattan(a, b) ** 2],
  },
  {
    id: 'dist-square-of-sum',
    name: 'adding first and squaring afterwards',
    explanation: 'a step up in one column then cancels a step down in another.',
    question: 'For [0, 0] and [1, -1], what do you get, and are they really that close?',
    implementations: [(a, b) => (sum(a) - sum(b)) ** 2],
  },
  {
    id: 'dist-not-squared',
    name: 'adding the differences without squaring them',
    explanation: 'they can be negative, and then they cancel. Doubling is not squaring either.',
    question: 'What must happen to each difference before it joins the total?',
    implementations: [1, -1, 2, -2].map((factor) => adding((a, b) => (a - b) * factor)),
  },
  {
    id: 'dist-squares-then-subtracts',
    name: 'squaring before subtracting',
    explanation: 'the square of a difference is not the difference of the squares.',
    question: 'In one column, which comes first: the minus or the square?',
    implementations: [
      adding((a, b) => a * a - b * b),
      adding((a, b) => b * b - a * a),
      adding((a, b) => Math.abs(a * a - b * b)),
      adding((a, b) => a - b * b),
    ],
  },
  ...summingMistakes(right),
  {
    id: 'dist-missing-brackets',
    name: 'leaving out the brackets around the difference',
    explanation: 'multiplying comes before subtracting, so the difference is never squared.',
    question: 'What is 5 - 2 * 5 - 2, and what did you want it to be?',
    implementations: [adding((a, b) => a - b * a - b), adding((a, b) => b - a * b - a)],
  },
  {
    id: 'js-caret-power',
    name: 'writing ^ for a power',
    explanation: 'in JavaScript, ^ mixes the bits of two whole numbers.',
    question: 'Try 3 ^ 2. Which operator gives 9?',
    implementations: [adding((a, b) => (a - b) ^ 2), adding((a, b) => (b - a) ^ 2)],
  },
  {
    id: 'js-wrong-power-call',
    name: 'calling the wrong power',
    explanation: 'Math.pow takes the base and then the exponent, and Math.exp is something else.',
    question: 'Which number is your base, and which is your exponent?',
    implementations: [
      adding((a, b) => Math.exp(a - b)),
      adding((a, b) => Math.exp(b - a)),
      adding((a, b) => 2 ** (a - b)),
      adding((a, b) => a ** b),
    ],
  },
];
