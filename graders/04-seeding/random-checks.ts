import {
  cases,
  check,
  describeCalls,
  show,
  words,
  type Call,
  type Check,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import type { Point } from '../../solutions/types';
import { SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import {
  eachCall,
  isBeyondLuck,
  manyCalls,
  QUARTER_OR_THIRD,
  setsVary,
  sharesFit,
  withSeeds,
  type Odds,
} from '../shared/chance';
import type { Heading } from '../shared/exact';
import { centroidsFit } from '../shared/judges';
import { sum, upTo } from '../shared/lists';
import { onALine } from '../shared/rows';
import { areRows, copiesIn, draws, noRepeats, type Draw, type Many } from './inputs';
import { repeatCheck } from './repeat-check';

const student = describeCalls(solution);

const randomCalls = ({ points, k, seed, times }: Many): Call<number[][]>[] =>
  manyCalls(times, seed, (random) => student.randomCentroids(points, k, random));

const isValid = (picks: Point[], draw: Draw): Judgement =>
  areRows(picks, draw) ?? noRepeats(picks, (pick) => copiesIn(draw.points, pick));

function subsets<T>(items: readonly T[], k: number): T[][] {
  if (k === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), k - 1).map((s) => [item, ...s]));
}

/** Each set of values that k rows of a single column can hold. */
export function setOdds({ points, k }: Draw): Odds<Point[]>[] {
  const keyOf = (picks: Point[]): string => String(picks.map(String).sort());
  const sets = subsets(points, k);
  return [...new Map(sets.map((set) => [keyOf(set), set]))].map(([key, set]) => ({
    what: set.map((row) => show(row)).join(' with '),
    chance: sets.filter((other) => keyOf(other) === key).length / sets.length,
    happened: (picks) => keyOf(picks) === key,
  }));
}

/**
 * Whatever its algorithm, a `sort` with a random comparison tosses a coin two or three times for
 * three rows. So it gives chances in eighths, and the nearest it can come is 3/8, 3/8 and 1/4.
 */
export const ONE_OF_THREE = { points: onALine(1, 2, 3), k: 1, times: QUARTER_OR_THIRD };

// Some unfair shuffles are only a few per cent out, which thousands of picks are needed to show.
const [ROWS, PICKS, LATE] = [60, 15, 36];
export const LONG_LIST = { points: onALine(...upTo(ROWS)), k: PICKS, times: 800 };

const lateCount = (results: Point[][]): number =>
  sum(results.map((picks) => picks.filter((pick) => pick[0] >= LATE).length));

/** Chernoff's bound holds for draws without replacement too, so the picks can be pooled. */
export function lateRowsFit(results: Point[][]): Judgement {
  const [hits, all, chance] = [lateCount(results), results.length * PICKS, 1 - LATE / ROWS];
  if (!isBeyondLuck(hits, all, chance)) return undefined;
  return {
    message: `Over ${results.length} seeds, ${hits} of ${all} picks were from the last ${ROWS - LATE} of these ${ROWS} rows. About ${Math.round(all * chance)} should be.`,
    expected: words('every row as often as every other'),
  };
}

const choose = (n: number, k: number): number =>
  upTo(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);

/** Stepping on to the next free row is fair to every row, but not to every set of rows. */
export const manyNeighbours = (): Odds<Point[]> => ({
  what: 'five or more picks that lie right after another pick',
  // Such picks make up at most PICKS − 5 unbroken stretches.
  chance:
    sum(upTo(PICKS - 5).map((i) => choose(PICKS - 1, i) * choose(ROWS - PICKS + 1, i + 1))) /
    choose(ROWS, PICKS),
  happened: (picks) => {
    const rows = picks.map(([x]) => x);
    return rows.filter((x) => rows.includes(x - 1)).length >= 5;
  },
});

function rowsCheck(heading: Heading, ...given: Source<Draw>[]): Check {
  return check({
    ...heading,
    given,
    call: (draw) => randomCalls({ ...draw, times: 2 }),
    judge: (results, draw) => eachCall(results, (picks) => isValid(picks, draw)),
  });
}

export const randomChecks = [
  rowsCheck(
    { id: 'random-rows', title: 'picks k of the points, and no row twice', points: 1 },
    cases(25, draws({ ...TINY, rows: [3, 5], k: [2, 3] }, 1)),
    cases(6, draws({ ...VARIED, k: [5, 14] }, 1)),
    cases(3, draws(SMALL_UNITS, 1)),
  ),
  check({
    id: 'random-fair',
    title: 'gives every set of rows the same chance',
    points: 2,
    given: [
      withSeeds({ points: onALine(1, 2, 3, 4), k: 2, times: 200 }),
      withSeeds({ points: onALine(1, 1, 1, 5), k: 2, times: 60 }),
      withSeeds(ONE_OF_THREE),
      // Picks can be fair one by one, and even two by two, and still depend on each other.
      withSeeds({ points: onALine(1, 2, 3, 4, 5), k: 3, times: 300 }),
      withSeeds(LONG_LIST),
    ],
    call: randomCalls,
    judge: (results, draw: Many) =>
      draw.points === LONG_LIST.points
        ? (eachCall(results, (picks) => centroidsFit(picks, PICKS, 1)) ??
          setsVary(results.map((picks) => picks.flat())) ??
          lateRowsFit(results) ??
          sharesFit(results, [manyNeighbours()]))
        : (eachCall(results, (picks) => isValid(picks, draw)) ?? sharesFit(results, setOdds(draw))),
  }),
  repeatCheck('random-repeats', student.randomCentroids, isValid),
  // Last, as a loop that can never reach some row hangs here, and would hide the checks above.
  rowsCheck(
    { id: 'random-any-k', title: 'works for any k, from one point to all', points: 1 },
    withSeeds(
      { points: onALine(7), k: 1 },
      { points: onALine(7, 0), k: 1 },
      { points: onALine(7, 0), k: 2 },
    ),
    cases(6, draws({ ...TINY, k: [5, 5] })),
    cases(1, draws({ ...VARIED, rows: [12, 14], k: [14, 14] })),
  ),
];
