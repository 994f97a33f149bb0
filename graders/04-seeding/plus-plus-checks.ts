import {
  cases,
  check,
  count,
  describeCalls,
  show,
  type Call,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import type { Point } from '../../solutions/types';
import { LARGE_UNITS, SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import { eachCall, manyCalls, sharesFit, withSeeds, type Odds } from '../shared/chance';
import { each } from '../shared/judges';
import { sum, upTo } from '../shared/lists';
import { possibleStarts } from '../shared/odds';
import { checkInParts, part, type Part } from '../shared/parts';
import { isSameRow, onALine } from '../shared/rows';
import { areRows, copiesIn, draws, noRepeats, type Draw, type Many } from './inputs';
import { repeatCheck } from './repeat-check';

const student = describeCalls(solution);

const plusPlusCalls = ({ points, k, seed, times }: Many): Call<number[][]>[] =>
  manyCalls(times, seed, (random) => student.kMeansPlusPlus(points, k, random));

/** A point that is already picked is at distance 0, and so has no chance. */
const isValid = (picks: Point[], draw: Draw): Judgement =>
  areRows(picks, draw) ?? noRepeats(picks, () => 1);

const ORDINALS = ['first', 'second', 'third', 'fourth'];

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

/** Each call gives valid picks, and each of the events has its share. */
const shares = (oddsOf: (draw: Draw) => Odds<Point[]>[][], ...given: Source<Many>[]): Part =>
  part({
    given,
    call: plusPlusCalls,
    judge: (results, draw) =>
      eachCall(results, (picks) => isValid(picks, draw)) ??
      each(oddsOf(draw), (events) => sharesFit(results, events)),
  });

/** The chances of single picks, and then those of whole results. */
const allOdds = (draw: Draw): Odds<Point[]>[][] => [
  upTo(draw.k).flatMap((turn) => turnOdds(draw, turn)),
  orderOdds(draw),
];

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

const CROWDS = [0, 1].flatMap((x) => Array.from({ length: 400 }, () => [x]));

function withoutLoner({ points, k }: Draw): Odds<Point[]>[][] {
  const loner = points.at(-1)!;
  const happened = (picks: Point[]): boolean => copiesIn(picks, loner) === 0;
  const starts = possibleStarts(points, k).filter(({ picks }) => happened(picks));
  const chance = sum(starts.map((start) => start.chance));
  return [[{ what: `picks without the far point ${show(loner)}`, chance, happened }]];
}

/**
 * After a pick from one crowd, each row of the other has under half a thousandth of the weight.
 * Rounded to the nearest, they lose their fifth of the chance. Beside a loner that is farther still,
 * they gain much from being rounded up.
 */
export const lightPoints = shares(
  withoutLoner,
  withSeeds({ points: [...CROWDS, [42]], k: 2, times: 140 }),
  withSeeds({ points: [...CROWDS, [1e6]], k: 2, times: 50 }),
);

/** Every two of these points are equally far apart, so no pick says anything about the next. */
const CORNERS = upTo(8).map((i) => upTo(8).map((j) => Number(i === j)));

/** For each two picks, how they lie to each other in the list of `CORNERS`. */
function pairOdds({ k }: Draw): Odds<Point[]>[][] {
  const n = CORNERS.length;
  const pairs = upTo(k).flatMap((b) => upTo(b).map((a) => [a, b]));
  return pairs.map(([a, b]) => {
    const odds = (
      how: string,
      ways: number,
      holds: (i: number, j: number) => boolean,
    ): Odds<Point[]> => ({
      what: `a ${ORDINALS[b]} pick ${how} the ${ORDINALS[a]}`,
      chance: ways / (n - 1),
      happened: (picks) => holds(picks[a].indexOf(1), picks[b].indexOf(1)),
    });
    return [
      odds('in the same half of the list as', n / 2 - 1, (i, j) => i < n / 2 === j < n / 2),
      ...upTo(n)
        .slice(1)
        .map((gap) => odds(`${count(gap, 'row')} on from`, 1, (i, j) => (i + gap) % n === j)),
    ];
  });
}

export const freshDraws = shares(pairOdds, withSeeds({ points: CORNERS, k: 4, times: 300 }));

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
  checkInParts(
    { id: 'plus-plus-first', title: 'gives every row the same chance to be first', points: 1 },
    shares(allOdds, withSeeds({ points: onALine(1, 2, 9), k: 1, times: 1100 })),
  ),
  checkInParts(
    { id: 'plus-plus-weights', title: 'weighs each point by its squared distance', points: 2 },
    shares(allOdds, ...NEAR_AND_FAR.map((input) => withSeeds(input)), {
      ...withSeeds(CROWDS_AND_LONER),
      simpler: withSeeds({ points: onALine(0, 1, 3), k: 2, times: 4000 }),
    }),
    lightPoints,
    freshDraws,
  ),
  checkInParts(
    { id: 'plus-plus-nearest', title: 'measures to the nearest of all picks so far', points: 1 },
    shares(allOdds, withSeeds(TWO_PAIRS)),
  ),
  repeatCheck('plus-plus-repeats', student.kMeansPlusPlus, isValid),
];
