import { examples, probe, seeded, type Probe } from 'kmeans-kit';
// What the probes of randomCentroids and kMeansPlusPlus have in common.
import type { Point } from '../../solutions/types';
import { manyCalls } from '../shared/chance';
import { upTo } from '../shared/lists';
import { onALine } from '../shared/rows';
import { copiesIn, type PickCall } from './inputs';

/** Observes many calls at once, since any single one depends on the order of the draws. */
export function crowdProbe(
  call: PickCall,
  { points, k, times }: { points: number[][]; k: number; times: number },
  observe: (results: number[][][]) => unknown,
  options: { tolerance?: number; ifBroken?: unknown } = {},
): Probe {
  return probe({
    given: [examples(times)],
    call: () => manyCalls(times, 1, (random) => call(points, k, random)),
    observe,
    ...options,
  });
}

export const SIX = onALine(10, 21, 33, 46, 60, 75);
const PLANE = SIX.map(([x], i) => [x, 100 - i * i]);

export const distinctSets = (results: number[][][]): number =>
  new Set(results.map((picks) => String(picks.map(String).sort()))).size;

export const hasRepeat = (results: number[][][]): boolean =>
  results.some((picks) => picks.some((pick) => copiesIn(picks, pick) > 1));

/** For each of `points`, whether it was ever picked. */
export const reached = (points: Point[], results: number[][][]): boolean[] =>
  points.map((point) => copiesIn(results.flat(), point) > 0);

function lengthOf(results: number[][][]): unknown {
  const lengths = results.map(({ length }) => length);
  return new Set(lengths).size === 1 ? lengths[0] : `at most ${Math.max(...lengths)}`;
}

/** How many picks there are, and whether they are rows at all. */
export function basicProbes(call: PickCall): Probe[] {
  const oneByOne = (points: number[][], ifBroken?: string): Probe =>
    probe({
      given: [examples(...upTo(12))],
      call: (seed) => call(points, 1, seeded(seed)),
      observe: ([pick]) => copiesIn(points, pick),
      ifBroken,
    });
  return [
    crowdProbe(call, { points: SIX, k: 3, times: 30 }, lengthOf, { ifBroken: 3 }),
    crowdProbe(
      call,
      { points: PLANE, k: 3, times: 10 },
      (results) => results.flat().every((pick) => copiesIn(PLANE, pick) > 0),
      { ifBroken: true },
    ),
    // On which seeds it breaks, and then, for those that always do, how.
    oneByOne(onALine(4, 7), 'broken'),
    oneByOne(onALine(7)),
  ];
}
