import {
  cases,
  check,
  describeCalls,
  fc,
  seeded,
  show,
  slow,
  type Call,
  type Check,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/silhouette';
import { between, seed, type Range } from '../shared/arbitraries';
import { blobs } from '../shared/blobs';
import {
  FEW_CALLS,
  manyCalls,
  sharesFit,
  withSeeds,
  type Odds,
  type Repeats,
} from '../shared/chance';
import type { Heading } from '../shared/exact';
import { sum, upTo } from '../shared/lists';
import { bestEnding, DEFAULT_RESTARTS, THREE_ENDINGS } from '../shared/odds';
import { checkInParts, part } from '../shared/parts';
import { onALine, rotated } from '../shared/rows';
import { countsRuns } from '../shared/run-count';
import { fromColumns } from '../shared/tables';

const student = describeCalls(solution);

/** `k` is the clear winner. */
export interface Contest {
  points: number[][];
  maxK: number;
  k: number;
  seed: number;
}

export const bestKCall = ({ points, maxK, seed }: Contest): Call<number> =>
  student.bestKBySilhouette(points, maxK, seeded(seed));

/** `k` groups, and a maxK that is `beyond` more. */
function groups(k: Range, beyond: Range): fc.Arbitrary<Contest> {
  return fc
    .tuple(blobs({ k, columns: [1, 3] }), between(beyond), seed)
    .map(([{ points, k }, more, seed]) => ({ points, maxK: k + more, k, seed }));
}

/** Two points, 1 apart, at each place. */
export const pairsAt = (...places: number[]): number[][] =>
  onALine(...places.flatMap((x) => [x, x + 1]));

// test/graders/contests.test.ts shows that luck cannot change the winner of any of these.
export const PLAIN = [
  { points: pairsAt(0, 8), maxK: 3, k: 2 },
  { points: pairsAt(0, 10, 20), maxK: 4, k: 3 },
];

export const AT_THE_ENDS = [
  { points: pairsAt(0, 8), maxK: 2, k: 2 },
  { points: onALine(0, 0, 4, 4, 9), maxK: 3, k: 3 },
  // One more cluster would score higher, but is not allowed.
  { points: pairsAt(0, 10, 20), maxK: 2, k: 2 },
  { points: pairsAt(0, 20, 100, 200), maxK: 3, k: 3 },
];

export const TWELVE_PAIRS = { points: pairsAt(...upTo(12).map((i) => 100 * i)), maxK: 12, k: 12 };

/** The score falls from k = 2 to 3, and is highest at 4. */
export const DIP = { points: pairsAt(0, 200, 400, 5000), maxK: 5, k: 4 };

/** The same dip, but the second peak is the lower. */
export const LESSER_PEAK = { points: pairsAt(0, 10, 20, 5000), maxK: 5, k: 2 };

/** The elbow is at 4, and so is the best score once the columns are scaled. */
export const TWO_LEVELS = {
  points: [0, 1, 1000, 1001].flatMap((x) => [
    [x, 0],
    [x, 9],
  ]),
  maxK: 5,
  k: 2,
};

/** Hardly any groups: the winner scores 0.3, so a search must not start from a fair score. */
export const FAINT_GROUPS = {
  points: fromColumns(
    [2, 1, 9, 6, 9, 3],
    [2, 5, 0, 8, 2, 1],
    [4, 2, 6, 8, 8, 9],
    [5, 7, 5, 1, 8, 5],
  ),
  maxK: 4,
  k: 3,
};

function isWinner(answer: number, { k, maxK }: Pick<Contest, 'k' | 'maxK'>): Judgement {
  if (answer === k) return undefined;
  const message = `From 2 to ${maxK}, k = ${k} scores highest, but it returned ${show(answer)}.`;
  return { message, expected: k };
}

function contestCheck(heading: Heading, ...given: Source<Contest>[]): Check {
  return check({ ...heading, given, call: bestKCall, judge: isWinner });
}

/** The rows move from call to call, so that a made-up `random` is no better than a single run. */
export const threeEndingsCalls = ({ times, seed }: Repeats): Call<number>[] =>
  manyCalls(times, seed, (random) =>
    student.bestKBySilhouette(rotated(THREE_ENDINGS, random.$seed), 3, random),
  );

/** k = 3 can win only when every run with k = 2 misses the best clustering. */
const missOdds = (): Odds<number> => ({
  what: 'an answer other than 2',
  chance: bestEnding(THREE_ENDINGS, 2).missChance ** DEFAULT_RESTARTS,
  happened: (k) => k !== 2,
});

/** maxK starts at 3, since with 2 there is nothing to try. */
export const allRuns = countsRuns({
  call: (k, random) => student.bestKBySilhouette(DIP.points, k + 1, random),
  centroids: (k) => sum(upTo(k + 2).slice(2)),
});

export const bestKChecks = [
  contestCheck(
    { id: 'best-k-groups', title: 'finds the number of well-separated groups', points: 2 },
    withSeeds(...PLAIN),
    slow(1000, cases(2, groups([3, 4], [1, 2]))),
  ),
  contestCheck(
    { id: 'best-k-range', title: 'tries every k from 2 to maxK, and no other', points: 2 },
    withSeeds(...AT_THE_ENDS),
    slow(500, withSeeds(DIP, LESSER_PEAK, TWO_LEVELS, FAINT_GROUPS)),
    slow(2000, withSeeds(TWELVE_PAIRS)),
  ),
  checkInParts(
    { id: 'best-k-restarts', title: 'scores the best of many runs for each k', points: 1 },
    part({
      given: [FEW_CALLS, 50].map((times) => slow(2000, withSeeds({ times }))),
      call: threeEndingsCalls,
      judge: (answers) => sharesFit(answers, [missOdds()]),
    }),
    allRuns,
  ),
];
