import * as solution from '../../solutions/seeding';
import type { Point } from '../../solutions/types';
import {
  cases,
  check,
  describeCalls,
  show,
  type Check,
  type Source,
  type Verdict,
} from '../../src/grading';
import type { Call } from '../../src/grading/call';
import { LARGE_UNITS, SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import { eachCall, manyCalls, sharesFit, withSeeds, type Odds } from '../shared/chance';
import type { Heading } from '../shared/exact';
import { sum, upTo } from '../shared/lists';
import { possibleStarts } from '../shared/odds';
import { isSameRow, onALine } from '../shared/rows';
import { areRows, draws, noRepeats, type Draw, type Many } from './inputs';
import { repeatCheck } from './repeat-check';

const student = describeCalls(solution);

const plusPlusCalls = ({ points, k, seed, times }: Many): Call<number[][]>[] =>
  manyCalls(times, seed, (random) => student.kMeansPlusPlus(points, k, random));

/** A point that is already picked is at distance 0, and so has no chance. */
const isValid = (picks: Point[], draw: Draw): Verdict =>
  areRows(picks, draw) ?? noRepeats(picks, () => 1);

const ORDINALS = ['first', 'second', 'third'];

/** The chance of each point to be pick number `turn`, counting from 0. */
export function turnOdds({ points }: Draw, turn: number): Odds<Point[]>[] {
  const starts = possibleStarts(points, turn + 1);
  return possibleStarts(points, 1).map(({ picks: [point] }) => {
    const happened = (picks: Point[]): boolean => isSameRow(picks[turn], point);
    return {
      what: `${show(point)} as the ${ORDINALS[turn]} pick`,
      chance: sum(starts.filter(({ picks }) => happened(picks)).map(({ chance }) => chance)),
      happened,
    };
  });
}

function orderOdds({ points, k }: Draw): Odds<Point[]>[] {
  return possibleStarts(points, k).map(({ picks: wanted, chance }) => ({
    what: show(wanted),
    chance,
    happened: (picks) => picks.every((pick, turn) => isSameRow(pick, wanted[turn])),
  }));
}

function sharesCheck(heading: Heading, ...given: Source<Many>[]): Check {
  return check({
    ...heading,
    given,
    call: plusPlusCalls,
    judge: (results, draw) =>
      eachCall(results, (picks) => isValid(picks, draw)) ??
      sharesFit(
        results,
        upTo(draw.k).flatMap((turn) => turnOdds(draw, turn)),
      ) ??
      sharesFit(results, orderOdds(draw)),
  });
}

/**
 * Two crowds, and one point equally far from both. It is the second pick half of the time. Plain
 * distances make that 26%, two columns only 13%, greedy picks or a street grid 74%, and fourth
 * powers 86%.
 */
export const CROWDS_AND_LONER = {
  points: [...upTo(8).map(() => [0, 0, 0, 0]), [1, 2, 4, 4], ...upTo(8).map(() => [2, 0, 0, 0])],
  k: 2,
  times: 650,
};

/** After one pick from each pair, the partner in the wide pair is 25 times as likely. */
export const TWO_PAIRS = { points: onALine(0, 1, 20, 25), k: 3, times: 200 };

export const NEAR_AND_FAR = [1, 1e-5, 1e9].map((unit) => ({
  points: onALine(...[1, 2, 9].map((x) => Number((x * unit).toPrecision(1)))),
  k: 2,
  times: 110,
}));

export const plusPlusChecks = [
  check({
    id: 'plus-plus-rows',
    title: 'picks k different points',
    points: 2,
    given: [
      cases(20, draws({ ...TINY, rows: [2, 5], k: [1, 4] })),
      withSeeds({ points: onALine(1, 1, 1, 8), k: 2 }, { points: onALine(0, 1, 9), k: 3 }),
      cases(4, draws({ ...VARIED, k: [6, 14] })),
      cases(4, draws(SMALL_UNITS)),
      cases(4, draws(LARGE_UNITS)),
    ],
    call: (draw) => plusPlusCalls({ ...draw, times: 2 }),
    judge: (results, draw) => eachCall(results, (picks) => isValid(picks, draw)),
  }),
  sharesCheck(
    { id: 'plus-plus-first', title: 'gives every row the same chance to be first', points: 1 },
    withSeeds({ points: onALine(1, 2, 9), k: 1, times: 1100 }),
  ),
  sharesCheck(
    { id: 'plus-plus-weights', title: 'weighs each point by its squared distance', points: 2 },
    ...NEAR_AND_FAR.map((input) => withSeeds(input)),
    withSeeds(CROWDS_AND_LONER),
  ),
  sharesCheck(
    { id: 'plus-plus-nearest', title: 'measures to the nearest of all picks so far', points: 1 },
    withSeeds(TWO_PAIRS),
  ),
  repeatCheck('plus-plus-repeats', student.kMeansPlusPlus, isValid),
];
