import {
  cases,
  check,
  describeCalls,
  fc,
  show,
  words,
  type Call,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import { between, listOf, seed } from '../shared/arbitraries';
import {
  eachCall,
  manyCalls,
  manyCallsTwice,
  repeats,
  sharesFit,
  withSeeds,
  type Odds,
  type Repeats,
} from '../shared/chance';
import { sum } from '../shared/lists';
import { checkInParts, part } from '../shared/parts';

const student = describeCalls(solution);

export interface Weighted extends Repeats {
  weights: number[];
}

export const weightedCalls = ({ weights, times, seed }: Weighted): Call<number>[] =>
  manyCalls(times, seed, (random) => student.pickWeighted(weights, random));

function isPossible(index: number, { weights }: Weighted): Judgement {
  if (weights[index] > 0) return undefined;
  return {
    message:
      index in weights
        ? `It picked index ${index}, whose weight is 0.`
        : `${show(index)} is not an index of \`weights\`.`,
    expected: words('an index whose weight is above 0'),
  };
}

function indexOdds({ weights }: Weighted): Odds<number>[] {
  return weights.map((weight, i) => ({
    what: `index ${i}`,
    chance: weight / sum(weights),
    happened: (index) => index === i,
  }));
}

/** Many light entries and a heavy one: any other power of the weights moves its share far. */
export const LIGHT_AND_HEAVY = { weights: [...Array<number>(12).fill(1), 0, 12], times: 450 };
const FRACTIONS = { weights: [0.01, 0.08, 0.01], times: 100 };

const LIGHT = Array<number>(400).fill(1);

const someZeros = listOf(
  between([-6, 9]).map((n) => Math.max(n, 0)),
  [1, 5],
).filter((weights) => sum(weights) > 0);

/**
 * Each light weight is under half a thousandth of the total. Rounded to the nearest, they lose their
 * fifth of the chance. Beside a far heavier one, they gain much from being rounded up.
 */
export const lightWeights = part({
  given: [withSeeds({ heavy: 1700, times: 140 }), withSeeds({ heavy: 1e12, times: 50 })],
  call: ({ heavy, times, seed }) => weightedCalls({ times, seed, weights: [...LIGHT, heavy] }),
  judge: (picks, { heavy }) =>
    sharesFit(picks, [
      {
        what: `one of the ${LIGHT.length} light entries`,
        chance: LIGHT.length / (LIGHT.length + heavy),
        happened: (index) => index !== LIGHT.length,
      },
    ]),
});

/** Picks that take turns from call to call have the right shares, but do not follow the seed. */
export const followsSeed = part({
  given: [withSeeds({ weights: [1, 2, 3, 4] })],
  call: ({ weights, seed }) =>
    manyCallsTwice(17, seed, (random) => student.pickWeighted(weights, random)),
  judge: (picks) => repeats(picks),
});

export const weightedChecks = [
  check({
    id: 'weighted-index',
    title: 'picks an index whose weight is above 0',
    points: 1,
    given: [
      withSeeds(...[[5], [0, 1], [1, 0], [0, 1, 0]].map((weights) => ({ weights, times: 4 }))),
      cases(15, fc.record({ weights: someZeros, times: fc.constant(2), seed })),
    ],
    call: weightedCalls,
    judge: (picks, input) => eachCall(picks, (index) => isPossible(index, input)),
  }),
  checkInParts(
    { id: 'weighted-shares', title: 'picks each index in proportion to its weight', points: 1 },
    part({
      given: [
        withSeeds({ weights: [1, 8, 1], times: 100 }),
        withSeeds(FRACTIONS),
        withSeeds(LIGHT_AND_HEAVY),
      ],
      call: weightedCalls,
      judge: (picks, input: Weighted) =>
        eachCall(picks, (index) => isPossible(index, input)) ?? sharesFit(picks, indexOdds(input)),
    }),
    lightWeights,
    followsSeed,
  ),
];
