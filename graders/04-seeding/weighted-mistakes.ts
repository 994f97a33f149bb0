import { examples, probe, type Mistake, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import { fairIndex, sharesOf } from '../shared/chance';
import { sum } from '../shared/lists';
import { probeOf } from '../shared/parts';
import { runningTotals } from '../shared/total-slips';
import { heaviest } from './pick-mistakes';
import { byTickets, ROUNDED_CHANCES } from './tickets';
import { followsSeed, LIGHT_AND_HEAVY, lightWeights, weightedCalls } from './weighted-checks';

type Weighted = typeof solution.pickWeighted;

const right = solution.pickWeighted;

const reweighing =
  (change: (weight: number) => number): Weighted =>
  (weights, random) =>
    right(weights.map(change), random);

/** The ways to end a search that has found nothing. */
const withFallbacks = (find: Weighted): Weighted[] =>
  [() => undefined as never, () => -1, () => 0, (n: number) => n - 1].map(
    (fallback) => (weights, random) => {
      const i = find(weights, random);
      return i < 0 ? fallback(weights.length) : i;
    },
  );

/** Numbers that cover 0 to 1 evenly, in steps of the golden ratio, with no chance in them. */
let turn = 0;
const nextTurn = (): number => (turn = (turn + 0.618034) % 1);

/** Which answers come up at all. */
const answersTo = (...lists: number[][]): Probe =>
  probe({
    given: [examples(...lists)],
    call: (weights) => weightedCalls({ weights, times: 40, seed: 1 }),
    observe: (picks) => [...new Set(picks)].sort((a, b) => a - b),
  });

export const weightedProbes = [
  answersTo([0, 0, 5, 0], [0, 3], [3, 0], [2, 3], [3, 2]),
  answersTo([0.2, 0.3], [0, 0.3, 0.2, 0]),
  probe({
    given: [examples({ ...LIGHT_AND_HEAVY, seed: 1 })],
    call: weightedCalls,
    observe: (picks) =>
      sharesOf(
        picks,
        [0, 5, 12].map((i) => ({ happened: (pick) => pick <= i })),
      ),
    tolerance: 0.1,
  }),
  // The last index is due 14% of the time. Squares make that 25%, and a draw for each index 54%.
  probe({
    given: [examples({ weights: [...Array<number>(12).fill(1), 2], times: 200, seed: 1 })],
    call: weightedCalls,
    observe: (picks) => picks.filter((pick) => pick === 12).length > 80,
  }),
  probeOf(lightWeights),
  probeOf(followsSeed),
];

export const weightedMistakes: Mistake<Weighted>[] = [
  {
    id: 'weighted-ignored',
    name: 'giving every index the same chance',
    explanation: 'the sizes of the weights make no difference.',
    question: 'With the weights [1, 9], which values of random() should lead to index 0?',
    implementations: [
      (weights, random) => fairIndex(random, weights.length),
      reweighing(Math.sign),
    ],
  },
  {
    id: 'weighted-heaviest',
    name: 'always taking the largest weight',
    explanation: 'it should be the likeliest, but the others must have their chance too.',
    question: 'With the weights [2, 3], how often should index 0 come up?',
    implementations: [heaviest],
  },
  {
    id: 'weighted-fixed-answer',
    name: 'an answer that does not depend on the draw',
    explanation:
      'it is always the first index, the last, or none. Either the comparison is flipped, or the draw is NaN, as it is when `random` lacks its brackets.',
    question: 'What do you see when you log the draw and each running total?',
    implementations: withFallbacks(() => -1).slice(1),
  },
  {
    id: 'weighted-returns-weight',
    name: 'returning the weight',
    explanation: 'the caller needs to know where in the list it stands.',
    question: 'Which variable holds the position?',
    implementations: [(weights, random) => weights[right(weights, random)]],
  },
  {
    id: 'weighted-off-by-one',
    name: 'returning the index next to the one that was hit',
    explanation: 'each index gets the chance of its neighbour.',
    question: 'When you compare with the running total, is this index’s weight already in it?',
    implementations: [1, -1].flatMap((step): Weighted[] => [
      (weights, random) => right(weights, random) + step,
      (weights, random) => Math.max(0, Math.min(weights.length - 1, right(weights, random) + step)),
    ]),
  },
  {
    id: 'weighted-draw-not-scaled',
    name: 'not spreading the draw over the total of the weights',
    explanation: 'they need not add up to 1, and the first of them then covers every draw.',
    question: 'With the weights [2, 3], over what range should the draw be spread?',
    implementations: withFallbacks((weights, random) => {
      const dart = random();
      return runningTotals(weights).findIndex((total) => dart < total);
    }),
  },
  {
    id: 'weighted-no-running-total',
    name: 'comparing the draw with each weight by itself',
    explanation: 'the weights lie end to end, so each one starts where those before it stop.',
    question: 'With the weights [3, 2] and a draw of 4, which index is hit?',
    implementations: withFallbacks((weights, random) => {
      const dart = random() * sum(weights);
      return weights.findIndex((weight) => dart < weight);
    }),
  },
  {
    id: 'weighted-flipped',
    name: 'a comparison that points the wrong way',
    explanation: 'it stops where the running total is still below the draw.',
    question:
      'Has the total passed the draw, or the draw the total, when you have found the index?',
    implementations: withFallbacks((weights, random) => {
      const dart = random() * sum(weights);
      return runningTotals(weights).findIndex((total) => dart > total);
    }).toSpliced(2, 1), // With 0 to fall back on, the answer is fixed.
  },
  {
    id: 'weighted-draws-in-loop',
    name: 'drawing afresh for each index',
    explanation: 'early indices then get many tries, and late ones are seldom reached.',
    question: 'How many times should one pick call random()?',
    implementations: [
      (weights, random) =>
        runningTotals(weights).findIndex((total) => random() * sum(weights) < total),
    ],
  },
  {
    id: 'weighted-whole-numbers',
    name: 'counting in whole numbers',
    explanation: 'weights can be fractions, and rounding the draw loses them.',
    question: 'With the weights [0.2, 0.3], which values can your draw take?',
    implementations: [
      (weights, random) => {
        const dart = Math.floor(random() * sum(weights));
        return runningTotals(weights).findIndex((total) => dart < total);
      },
    ],
  },
  {
    id: 'weighted-random-times-weight',
    name: 'giving each index a draw of its own',
    explanation: 'the largest of weight × random() is not a pick in proportion to the weights.',
    question: 'How many times should one pick call random()?',
    implementations: [(weights, random) => heaviest(weights.map((weight) => weight * random()))],
  },
  {
    id: 'weighted-squared',
    name: 'squaring the weights',
    explanation: 'they are to be used as they come. Any squaring is the caller’s job.',
    question: 'With the weights [1, 3], what chance should index 1 have?',
    implementations: [reweighing((weight) => weight * weight)],
  },
  { id: 'weighted-rounded-chances', ...ROUNDED_CHANCES, implementations: byTickets },
  {
    id: 'weighted-remembers',
    name: 'a pick that depends on earlier calls',
    explanation: 'the same random numbers then give another index.',
    question: 'Does a variable outside your function change when it is called?',
    implementations: [(weights) => right(weights, nextTurn)],
  },
];
