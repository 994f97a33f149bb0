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
  words,
  type Call,
  type Check,
  type Effects,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import { inertia } from '../../solutions/inertia';
import * as solution from '../../solutions/seeding';
import type { Clustering } from '../../solutions/types';
import { between, seed, SMALL_UNITS, TINY, VARIED, type Size } from '../shared/arbitraries';
import { blobs } from '../shared/blobs';
import {
  eachCall,
  FEW_CALLS,
  manyCalls,
  sharesFit,
  withSeeds,
  type Odds,
  type Repeats,
} from '../shared/chance';
import type { Heading } from '../shared/exact';
import {
  centroidsAreMeans,
  centroidsFit,
  equals,
  labelsAreNearest,
  samePartition,
} from '../shared/judges';
import { upTo } from '../shared/lists';
import { bestEnding, DEFAULT_RESTARTS, THREE_ENDINGS } from '../shared/odds';
import { onALine } from '../shared/rows';
import { draws, type Draw } from './inputs';
import { SLOW_LINE, SLOW_LINE_CPU_MS } from './slow-line';

const student = describeCalls(solution);

export type Runs = Draw & { restarts: number };
export type ManyRuns = Runs & Repeats;

const runs = (size: Size): fc.Arbitrary<Runs> =>
  fc.tuple(draws(size), between([1, 4])).map(([draw, restarts]) => ({ ...draw, restarts }));

export const restartCall = ({ points, k, seed, restarts }: Runs): Call<Clustering> =>
  student.kMeans(points, k, seeded(seed), restarts);

export const restartCalls = ({ points, k, seed, restarts, times }: ManyRuns): Call<Clustering>[] =>
  manyCalls(times, seed, (random) => student.kMeans(points, k, random, restarts));

/** Lloyd's loop would stop here. */
export function isSettled({ centroids, labels }: Clustering, { points, k }: Draw): Judgement {
  const failure =
    centroidsFit(centroids, k, points[0].length) ??
    labelsAreNearest(points, labels, centroids) ??
    centroidsAreMeans(points, labels, centroids);
  const expected = `${count(k, 'centroid')} at the means of their points, and each point with its nearest`;
  return failure && { message: failure.message, expected: words(expected) };
}

export const costOf = ({ labels, centroids }: Clustering, { points }: Draw): number =>
  inertia(points, labels, centroids);

const isWhole = (result: Clustering, draw: Draw): Judgement =>
  isSettled(result, draw) ?? equals(result.inertia, costOf(result, draw), 'result.inertia');

/** A call misses the lowest inertia only if every one of its runs does. */
export function missOdds(input: Runs): Odds<Clustering> {
  const { lowest, missChance } = bestEnding(input.points, input.k);
  return {
    what: `an inertia above the lowest (${show(lowest)})`,
    chance: missChance ** input.restarts,
    happened: (result) => !isClose(costOf(result, input), lowest),
  };
}

export const threeEndings = (
  restarts: number,
  times: number,
  unit: number = 1,
): Omit<ManyRuns, 'seed'> => ({
  points: THREE_ENDINGS.map((row) => row.map((x) => Number((x * unit).toPrecision(3)))),
  k: 2,
  restarts,
  times,
});

/** The inertias lie close together, and the lowest is just below 1e-6, so as text it sorts last. */
export const FINE_UNIT = 0.00016;

/** Every inertia is above `Number.MAX_SAFE_INTEGER`. */
export const VAST_UNIT = 1e9;

/** k-means++ all but always picks both far points. Even picks often leave them in one cluster. */
export const FAR_PAIR = { points: onALine(0, 1, 3, 7, 600, 900), k: 3, restarts: 1, times: 60 };

/** Points without groups, on which hardly two runs end alike. */
const shapeless = draws({ ...VARIED, rows: [20, 20], columns: [6, 6], k: [6, 6] });

function agree(byDefault: Clustering, told: Clustering): Judgement {
  if (isClose(byDefault.inertia, told.inertia)) return undefined;
  return {
    message: `With the same seed, leaving \`restarts\` out and passing ${DEFAULT_RESTARTS} gave different results.`,
    expected: told,
  };
}

/** A few runs more or fewer seldom change the best of them, but they always take other draws. */
export function drawAlike([byDefault, told]: readonly Effects[]): Judgement {
  if (byDefault.draws === told.draws) return undefined;
  return {
    message: `With the same seed, leaving \`restarts\` out made another number of runs than passing ${DEFAULT_RESTARTS}.`,
    expected: words(`${told.draws} calls to random(), as with ${DEFAULT_RESTARTS} runs`),
    actual: words(`a result after ${byDefault.draws} calls to random()`),
  };
}

function missCheck(heading: Heading, ...sources: Source<ManyRuns>[]): Check {
  return check({
    ...heading,
    given: sources.map((source) => slow(2500, source)),
    call: restartCalls,
    judge: (results, input) =>
      eachCall(results, (result) => isSettled(result, input)) ??
      sharesFit(results, [missOdds(input)]),
  });
}

export const restartChecks = [
  check({
    id: 'kmeans-result',
    title: 'returns the centroids, labels and inertia of one finished run',
    points: 2,
    given: [
      cases(20, runs({ ...TINY, rows: [2, 5] })),
      cases(10, runs(VARIED)),
      cases(3, runs(SMALL_UNITS)),
      withSeeds(threeEndings(2, 1, VAST_UNIT)),
      slow(SLOW_LINE_CPU_MS, withSeeds(...upTo(SLOW_LINE.times).map(() => SLOW_LINE))),
    ],
    call: restartCall,
    judge: isWhole,
  }),
  check({
    id: 'kmeans-groups',
    title: 'finds well-separated groups',
    points: 1,
    given: [slow(800, cases(3, fc.tuple(blobs({ k: [2, 5], columns: [1, 3] }), seed)))],
    call: ([{ points, k }, n]) => student.kMeans(points, k, seeded(n)),
    judge: (result, [groups, n]) =>
      isSettled(result, { ...groups, seed: n }) ?? samePartition(result.labels, groups.labels),
  }),
  missCheck(
    { id: 'kmeans-best', title: 'keeps the run with the lowest inertia', points: 2 },
    withSeeds(threeEndings(DEFAULT_RESTARTS, FEW_CALLS)),
    withSeeds(threeEndings(DEFAULT_RESTARTS, 110)),
    withSeeds(threeEndings(DEFAULT_RESTARTS, 20, FINE_UNIT)),
  ),
  // One run more or fewer moves these shares by 23 points, which 600 calls miss under once in 10,000.
  missCheck(
    { id: 'kmeans-restarts', title: 'makes `restarts` runs, each from k-means++', points: 1 },
    withSeeds(FAR_PAIR),
    withSeeds(threeEndings(1, 600)),
    withSeeds(threeEndings(2, 600)),
  ),
  check({
    id: 'kmeans-default',
    title: 'makes 25 runs unless told otherwise, the same for the same seed',
    points: 1,
    given: [cases(1, draws({ ...TINY, rows: [3, 4], k: [2, 2] })), slow(2500, cases(8, shapeless))],
    call: ({ points, k, seed }) => [
      student.kMeans(points, k, seeded(seed)),
      student.kMeans(points, k, seeded(seed), DEFAULT_RESTARTS),
    ],
    judge: (results, draw, effects) =>
      eachCall(results, (result) => isSettled(result, draw)) ??
      agree(...results) ??
      drawAlike(effects),
  }),
];
