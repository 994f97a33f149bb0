import * as solution from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { cases, describeCalls, probe, type Mistake } from '../../src/grading';
import { TINY, VARIED } from '../shared/arbitraries';
import { sum } from '../shared/lists';
import { twoPoints } from './inputs';

type Distance = typeof solution.squaredDistance;

const student = describeCalls(solution);
const right = solution.squaredDistance;

/** Adds up one term a column. */
const adding =
  (term: (a: number, b: number) => number): Distance =>
  (a, b) =>
    sum(a.map((x, j) => term(x, b[j])));

/** The right distance over some of the columns. */
const over =
  (columns: (point: Point) => Point): Distance =>
  (a, b) =>
    right(columns(a), columns(b));

export const manhattan = adding((a, b) => Math.abs(a - b));

export const distanceProbes = [
  probe({
    given: [cases(10, twoPoints(TINY)), cases(20, twoPoints(VARIED))],
    call: ({ a, b }) => student.squaredDistance(a, b),
  }),
];

export const distanceMistakes: Mistake<Distance>[] = [
  {
    id: 'dist-root-mixup',
    name: 'taking the square root',
    explanation: 'that gives the distance itself, and this function is for its square.',
    question: 'From [0, 0] to [3, 4] is 5. What should the squared distance be?',
    implementations: [(a, b) => Math.sqrt(right(a, b))],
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
  {
    id: 'dist-adds-coordinates',
    name: 'adding the coordinates where their difference belongs',
    explanation: 'a point is then far away from itself.',
    question: 'What should squaredDistance([3], [3]) be?',
    implementations: [adding((a, b) => (a + b) ** 2)],
  },
  {
    id: 'dist-skips-first-column',
    name: 'leaving out the first column',
    explanation: 'columns count from 0, and column 0 is a measurement like the rest.',
    question: 'At which index does your loop start?',
    implementations: [over((point) => point.slice(1))],
  },
  {
    id: 'dist-skips-last-column',
    name: 'leaving out the last column',
    explanation: 'the loop ends one step early.',
    question: 'With two columns, which indices does your loop visit?',
    implementations: [over((point) => point.slice(0, -1))],
  },
  {
    id: 'dist-two-columns-only',
    name: 'assuming that a point has two columns',
    explanation: 'a point can have one number, or thirty.',
    question: 'What tells you how many columns there are?',
    implementations: [over((point) => [point[0], point[1]]), over((point) => point.slice(0, 2))],
  },
  {
    id: 'dist-overwrites-total',
    name: 'overwriting the total',
    explanation: 'each column replaces the one before, so only the last counts.',
    question: 'What is the difference between `=` and `+=`?',
    implementations: [over((point) => point.slice(-1))],
  },
  {
    id: 'dist-first-column-only',
    name: 'stopping after the first column',
    explanation: 'the other columns never reach the total.',
    question: 'Is your `return` inside the loop or after it?',
    implementations: [over((point) => point.slice(0, 1))],
  },
  {
    id: 'dist-averaged',
    name: 'averaging over the columns',
    explanation: 'the squared distance is their sum.',
    question: 'Is there a division in the formula?',
    implementations: [(a, b) => right(a, b) / a.length],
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
