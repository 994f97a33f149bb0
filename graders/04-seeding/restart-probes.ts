import { describeCalls, examples, isClose, probe, seeded, slow, type Probe } from 'kmeans-kit';
import { assign } from '../../solutions/lloyd';
import * as solution from '../../solutions/seeding';
import type { Clustering } from '../../solutions/types';
import { sharesOf } from '../shared/chance';
import { sum, upTo } from '../shared/lists';
import { DEFAULT_RESTARTS } from '../shared/odds';
import { onALine, plainDistance } from '../shared/rows';
import { copiesIn } from './inputs';
import {
  costOf,
  drawAlike,
  FAR_PAIR,
  FINE_UNIT,
  isSettled,
  missOdds,
  restartCall,
  restartCalls,
  threeEndings,
  VAST_UNIT,
  type ManyRuns,
} from './restart-checks';
import { SLOW_LINE, SLOW_LINE_CPU_MS } from './slow-line';

const student = describeCalls(solution);

function runsProbe(
  input: Omit<ManyRuns, 'seed'>,
  observe: (results: Clustering[], input: ManyRuns) => unknown,
  ifBroken?: unknown,
): Probe {
  const given = [slow(1000, examples({ ...input, seed: 1 }))];
  return probe({ given, call: restartCalls, observe, ifBroken });
}

/** Where the share of calls that miss the best clustering lies among these `borders`. */
const missProbe = (input: Omit<ManyRuns, 'seed'>, ...borders: number[]): Probe =>
  runsProbe(input, (results, runs) => {
    const [share] = sharesOf(results, [missOdds(runs)]);
    return borders.filter((border) => share > border).length;
  });

export const plainDistances = (
  { labels, centroids }: Clustering,
  points: readonly (readonly number[])[],
): number => sum(points.map((point, i) => plainDistance(point, centroids[labels[i]])));

/** How the reported inertia relates to the returned clusters, in every result. */
function reportedAs(results: Clustering[], input: ManyRuns): boolean[] {
  const readings: ((result: Clustering, cost: number) => boolean)[] = [
    ({ inertia }, cost) => isClose(inertia, cost),
    ({ inertia }, cost) => isClose(inertia, cost / input.points.length),
    ({ inertia }, cost) => isClose(inertia, Math.sqrt(cost)),
    (result) => isClose(result.inertia, plainDistances(result, input.points)),
    ({ inertia }, cost) => inertia > cost && !isClose(inertia, cost),
  ];
  return readings.map((holds) => results.every((result) => holds(result, costOf(result, input))));
}

const areEmpty = (results: Clustering[]): boolean =>
  results.every(({ centroids }) => centroids.length === 0);

const allSettled = (results: Clustering[], input: ManyRuns): boolean =>
  results.every((result) => !isSettled(result, input));

/** The centroids are those of a finished run, but the labels do not lead to them. */
function areMisnumbered(results: Clustering[], input: ManyRuns): boolean {
  const relabelled = results.map((result) => ({
    ...result,
    labels: assign(input.points, result.centroids),
  }));
  return !allSettled(results, input) && allSettled(relabelled, input);
}

export const restartProbes = [
  // Only a single call shows in which way a result is malformed.
  probe({
    given: [examples({ ...threeEndings(4, 1), seed: 1 })],
    call: restartCall,
    observe: () => true,
  }),
  runsProbe(threeEndings(4, 6), (results, { points }) =>
    areEmpty(results)
      ? results[0].inertia
      : results.every(({ centroids }) => centroids.every((row) => copiesIn(points, row) > 0)),
  ),
  runsProbe(threeEndings(1, 2), areEmpty, true),
  runsProbe(threeEndings(1, 20), areMisnumbered),
  // Three runs in five take more than ten updates here.
  runsProbe({ points: onALine(...upTo(200)), k: 5, restarts: 1, times: 8 }, allSettled),
  runsProbe(threeEndings(1, 10), reportedAs),
  runsProbe(
    threeEndings(5, 30),
    (results, input) => allSettled(results, input) && reportedAs(results, input)[0],
  ),
  missProbe(FAR_PAIR, 0.1),
  // Right: 1% miss. The best forgotten: 15% to 45%. One run: 65%. The worst kept: all.
  missProbe(threeEndings(12, 200), 0.06, 0.53, 0.88),
  // One run misses 65% of the time, two 43%, and five 12%.
  missProbe(threeEndings(1, 300), 0.33, 0.54),
  missProbe(threeEndings(2, 300), 0.54),
  runsProbe(threeEndings(2, 2, VAST_UNIT), areEmpty, true),
  // Sorted as text, the best run is never kept. With a margin, the first run is, which misses 65%.
  missProbe(threeEndings(12, 60, FINE_UNIT), 0.2, 0.92),
  probe({
    given: [
      slow(
        1000,
        examples(upTo(14).map((i) => upTo(6).map((j) => Math.sin(i * i + 7 * i * j + j)))),
      ),
    ],
    call: (points) =>
      upTo(8).flatMap((n) => [
        student.kMeans(points, 5, seeded(n)),
        student.kMeans(points, 5, seeded(n), DEFAULT_RESTARTS),
      ]),
    observe: (results, _, effects) =>
      !drawAlike(effects) &&
      upTo(8).every((n) => isClose(results[2 * n].inertia, results[2 * n + 1].inertia)),
  }),
  probe({
    given: [slow(SLOW_LINE_CPU_MS, examples({ ...SLOW_LINE, seed: 1 }))],
    call: restartCalls,
    observe: allSettled,
  }),
];
