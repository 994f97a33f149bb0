import {
  cases,
  check,
  count,
  describeCalls,
  fc,
  isClose,
  seeded,
  show,
  slow,
  type Call,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/elbow';
import { inertia } from '../../solutions/inertia';
import { updateCentroids } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import {
  between,
  distinctCount,
  points,
  seed,
  SMALL_UNITS,
  TINY,
  VARIED,
  type Size,
} from '../shared/arbitraries';
import { blobs, type Blobs, type BlobSize } from '../shared/blobs';
import {
  eachCall,
  FEW_CALLS,
  manyCalls,
  manyCallsTwice,
  repeats,
  sharesFit,
  withSeeds,
  type Odds,
  type Repeats,
} from '../shared/chance';
import { each, equals } from '../shared/judges';
import { sum, upTo } from '../shared/lists';
import { bestEnding, DEFAULT_RESTARTS, THREE_ENDINGS } from '../shared/odds';
import { checkInParts, part } from '../shared/parts';
import { onALine, rotated } from '../shared/rows';
import { countsRuns } from '../shared/run-count';

const student = describeCalls(solution);

interface Request {
  points: number[][];
  maxK: number;
  seed: number;
}

export const curveCall = ({ points, maxK, seed }: Request): Call<number[]> =>
  student.inertiaCurve(points, maxK, seeded(seed));

/** 25 runs that each miss this seldom all miss once in 10¹³. */
const SELDOM = 0.3;

/** Few points, on which trying every start shows that there is just one right curve. */
function certainCurves(size: Size): fc.Arbitrary<Request & { curve: number[] }> {
  return fc
    .tuple(points({ ...size, rows: [size.rows[0], 4] }), between(size.k), seed)
    .map(([points, most, seed]) => {
      const maxK = Math.min(most, distinctCount(points));
      return { points, maxK, seed, best: upTo(maxK).map((i) => bestEnding(points, i + 1)) };
    })
    .filter(({ best }) => best.every(({ missChance }) => missChance < SELDOM))
    .map(({ best, ...request }) => ({ ...request, curve: best.map(({ lowest }) => lowest) }));
}

function costOf(points: readonly Point[], labels: readonly number[], k: number): number {
  return inertia(points, labels, updateCentroids(points, labels, points.slice(0, k)));
}

/** As long as asked, and starting at the inertia of a single cluster. */
function startsRight(curve: number[], { points, maxK }: Omit<Request, 'seed'>): Judgement {
  if (curve.length !== maxK) {
    return { message: `It gave ${count(curve.length, 'entry', 'entries')} for maxK = ${maxK}.` };
  }
  return equals(
    curve[0],
    costOf(
      points,
      points.map(() => 0),
      1,
    ),
    'result[0]',
  );
}

/**
 * Too few clusters join two groups. More than enough split one, which lowers the inertia, but not
 * to 0 while there are more points than clusters.
 */
function fitsGroups(curve: number[], { points, labels, k }: Blobs): Judgement {
  const cost = costOf(points, labels, k);
  return each(curve, (entry, i) => {
    if (i + 1 === k) return equals(entry, cost, `result[${i}]`);
    const [low, high] = i + 1 < k ? [cost, curve[0]] : [0, cost];
    if (i === 0 || (entry > low && entry < high)) return undefined;
    return {
      message: `result[${i}] is ${show(entry)}, but these points form ${k} groups, so it should lie between ${show(low)} and ${show(high)}.`,
    };
  });
}

const groupsUpTo = (maxK: number, size: BlobSize): fc.Arbitrary<Blobs & Request> =>
  fc.tuple(blobs(size), seed).map(([groups, seed]) => ({ ...groups, maxK, seed }));

/** The rows move from call to call, so that a made-up `random` is no better than a single run. */
export const threeEndingsCalls = ({ times, seed }: Repeats): Call<number[]>[] =>
  manyCalls(times, seed, (random) =>
    student.inertiaCurve(rotated(THREE_ENDINGS, random.$seed), 2, random),
  );

export function missOdds(): Odds<number[]> {
  const { lowest, missChance } = bestEnding(THREE_ENDINGS, 2);
  return {
    what: `an entry for k = 2 other than the lowest inertia (${show(lowest)})`,
    chance: missChance ** DEFAULT_RESTARTS,
    happened: (curve) => !isClose(curve[1], lowest),
  };
}

/** Each gap is far wider than the last, so each further cluster frees the highest point left. */
export const LADDER = onALine(0, 1, 6, 35, 200, 1200, 7000);

const ladder = seed.map((seed) => {
  const lowest = (rows: Point[]): number => costOf(rows, upTo(rows.length).fill(0), 1);
  const curve = LADDER.map((_, i) => lowest(LADDER.slice(0, LADDER.length - i)));
  return { points: LADDER, maxK: LADDER.length, seed, curve };
});

/** Points without groups, on which hardly two runs end alike. */
const shapeless: fc.Arbitrary<Request> = fc.record({
  points: points({ ...VARIED, rows: [18, 18], columns: [8, 8] }),
  maxK: fc.constant(6),
  seed,
});

export const allRuns = countsRuns({
  call: (maxK, random) => student.inertiaCurve(LADDER, maxK, random),
  centroids: (maxK) => sum(upTo(maxK + 1)),
});

export const curveChecks = [
  check({
    id: 'curve-values',
    title: 'gives the inertia for each k from 1 to maxK',
    points: 3,
    given: [
      cases(4, certainCurves({ ...TINY, rows: [3, 4], k: [2, 3] })),
      slow(400, cases(6, certainCurves({ ...VARIED, rows: [4, 4], k: [2, 3] }))),
    ],
    call: (input) => curveCall(input),
    judge: (curve, input) => equals(curve, input.curve),
  }),
  check({
    id: 'curve-any',
    title: 'works for any maxK and any units',
    points: 1,
    given: [
      cases(2, certainCurves({ ...TINY, rows: [3, 4], k: [1, 1] })),
      cases(3, certainCurves({ ...TINY, k: [4, 4] })),
      cases(2, certainCurves({ ...SMALL_UNITS, rows: [4, 4], k: [2, 2] })),
      slow(800, cases(1, ladder)),
    ],
    call: (input) => curveCall(input),
    judge: (curve, input) => equals(curve, input.curve),
  }),
  check({
    id: 'curve-groups',
    title: 'plunges at the true number of groups',
    points: 2,
    given: [
      slow(500, cases(1, groupsUpTo(5, { k: [3, 4], columns: [2, 3] }))),
      slow(1500, cases(1, groupsUpTo(11, { k: [2, 3], columns: [1, 1], rows: 12 }))),
    ],
    call: (input) => curveCall(input),
    judge: (curve, input) => startsRight(curve, input) ?? fitsGroups(curve, input),
  }),
  checkInParts(
    { id: 'curve-restarts', title: 'takes each entry from the best of many runs', points: 1 },
    part({
      given: [FEW_CALLS, 100].map((times) => slow(3000, withSeeds({ times }))),
      call: threeEndingsCalls,
      judge: (curves) =>
        eachCall(curves, (curve) => startsRight(curve, { points: THREE_ENDINGS, maxK: 2 })) ??
        sharesFit(curves, [missOdds()]),
    }),
    allRuns,
  ),
  check({
    id: 'curve-repeats',
    title: 'gives the same curve for the same seed',
    points: 1,
    given: [withSeeds({ points: onALine(0, 1, 6), maxK: 2 }), slow(2000, cases(1, shapeless))],
    call: ({ points, maxK, seed }) =>
      manyCallsTwice(1, seed, (random) => student.inertiaCurve(points, maxK, random)),
    judge: (curves, input) =>
      eachCall(curves, (curve) => startsRight(curve, input)) ?? repeats(curves),
  }),
];
