import fc from 'fast-check';
import * as solution from '../../solutions/lloyd';
import type { LloydRun } from '../../solutions/types';
import {
  cases,
  check,
  count,
  describeCalls,
  examples,
  show,
  slow,
  words,
  type Source,
  type Verdict,
} from '../../src/grading';
import { decimals, TINY, TINY_SIGNED, VARIED, type Size } from '../shared/arbitraries';
import { centroidsFit, each, equals, labelsAreNearest, samePartition } from '../shared/judges';
import {
  capped,
  costOf,
  creepingStart,
  irisStarts,
  movingSteps,
  startOf,
  starts,
  type Capped,
  type Start,
} from './inputs';

const student = describeCalls(solution);

const DEFAULT_CAP = 300;

const BY_HAND: Size = { ...TINY, rows: [3, 5], k: [2, 2] };
/** Moves here are small enough to fool a tolerance, yet a thousand times the 1e-9 allowed. */
export const MINUTE: Size = { ...BY_HAND, value: decimals([0, 9], -5), columns: [1, 1] };

/** Starts that fool a wrong stopping rule, and that chance would seldom hit. */
const traps: Start[] = [
  // Centroid 0 rests in the first update while centroid 1 moves, and then the other way round.
  startOf([[0], [2], [3], [9]], [[0], [2]]),
  startOf([[0], [2], [3], [9]], [[2], [0]]),
  // Every move is downward.
  startOf([[0], [6], [7], [9]], [[7], [9]]),
  // Only the second column moves, and then only the first.
  startOf(
    [
      [1, 0],
      [1, 2],
      [1, 3],
      [1, 9],
    ],
    [
      [1, 0],
      [1, 2],
    ],
  ),
  startOf(
    [
      [0, 1],
      [2, 1],
      [3, 1],
      [9, 1],
    ],
    [
      [0, 1],
      [2, 1],
    ],
  ),
  // Two points trade places, so the sizes of the clusters stay the same.
  startOf(
    [
      [0, 0],
      [1, 3],
      [8, 0],
      [9, 3],
      [0, 1],
      [9, 2],
    ],
    [
      [4, 0],
      [5, 4],
    ],
  ),
  // All points start in cluster 0.
  startOf([[0], [2]], [[0]]),
  startOf([[0], [1], [8]], [[7], [10]]),
  // Cluster 1 stays empty, and then a start that is already at rest.
  startOf([[1], [2], [6]], [[0], [9], [5]]),
  startOf([[0], [2], [9]], [[1], [9]]),
];

export const uncapped: Source<Start>[] = [
  cases(10, starts(TINY)),
  examples(...traps),
  cases(8, starts(BY_HAND, 2)),
  cases(6, starts(VARIED, 3)),
];

export const withCaps: Source<Capped>[] = [
  examples(...traps.flatMap((trap) => trap.steps.map((_, t) => ({ ...trap, cap: t + 1 })))),
  cases(8, capped(starts({ ...BY_HAND, value: TINY_SIGNED.value }, 2))),
  cases(4, capped(starts(VARIED, 3))),
];

export const neverSettles = slow(2000, cases(1, fc.constant(DEFAULT_CAP + 10).map(creepingStart)));

/** The steps that a run with this cap takes. */
const stepsOf = ({ steps }: Start, cap: number): number[][][] => steps.slice(0, cap + 1);

function endsRight({ centroids, labels }: LloydRun, start: Start, cap: number): Verdict {
  const expected = stepsOf(start, cap).at(-1)!;
  const mislabelled = (): Verdict => {
    const failure = labelsAreNearest(start.points, labels, expected);
    return (
      failure && { ...failure, expected: solution.assign(start.points, expected), actual: labels }
    );
  };
  return equals(centroids, expected, 'centroids') ?? mislabelled();
}

/** A loop that compares labels can record two updates that move nothing, if it starts at rest. */
export const MAX_IDLE_STEPS = 2;

function recordsSteps({ history }: LloydRun, start: Start, cap: number): Verdict {
  const expected = stepsOf(start, cap);
  const room = Math.min(expected.length + MAX_IDLE_STEPS, cap + 1);
  const failure = equals(movingSteps(history), expected, 'history');
  if (failure) return { ...failure, actual: history };
  if (history.length <= room) return undefined;
  const updates = count(history.length - 1, 'update');
  return {
    message: `history records ${updates}, but the loop should stop after ${expected.length - 1}.`,
    expected,
    actual: history,
  };
}

/** What `converged` must be, or undefined where the stub allows both. */
export function mustConverge({ steps, cap }: Capped): boolean | undefined {
  const moves = steps.length - 1;
  if (cap < moves) return false;
  return cap > Math.max(moves, 1) ? true : undefined;
}

function inertiaFalls({ history }: LloydRun, { points, initial, steps }: Start): Verdict {
  const misfit = each(history, (step) => centroidsFit(step, initial.length, initial[0].length));
  if (misfit) return { message: `In history: ${misfit.message}`, expected: steps, actual: history };
  const costs = history.map((centroids) => costOf(points, centroids));
  const rise = costs.findIndex((cost, t) => t > 0 && cost > costs[t - 1] * (1 + 1e-9));
  if (rise >= 0) {
    const message = `Inertia rose from ${show(costs[rise - 1])} to ${show(costs[rise])} in update ${rise}.`;
    return { message, expected: words('inertias that never rise'), actual: costs };
  }
  // An empty history never rises either, so it must also start right and go down.
  const first = costOf(points, initial);
  if (equals(costs[0], first) === undefined && costs.at(-1)! < first * (1 - 1e-9)) return undefined;
  return {
    message: `Along history, inertia should start at ${show(first)} and then fall.`,
    expected: steps.map((centroids) => costOf(points, centroids)),
    actual: costs,
  };
}

const run = ({ points, initial }: Start): ReturnType<typeof student.lloyd> =>
  student.lloyd(points, initial);

const runCapped = ({ points, initial, cap }: Capped): ReturnType<typeof student.lloyd> =>
  student.lloyd(points, initial, cap);

export const loopChecks = [
  check({
    id: 'fixed-point',
    title: 'goes on until a further update would move nothing',
    points: 3,
    given: [...uncapped, cases(4, starts(MINUTE, 2))],
    call: run,
    judge: (result, start) => endsRight(result, start, DEFAULT_CAP),
  }),
  check({
    id: 'history',
    title: 'records the start and each update in history',
    points: 2,
    given: uncapped,
    call: run,
    judge: (result, start) => recordsSteps(result, start, DEFAULT_CAP),
  }),
  check({
    id: 'inertia-never-rises',
    title: 'inertia never rises from one step to the next',
    points: 2,
    given: [cases(10, starts(BY_HAND, 1)), cases(5, starts(VARIED, 3)), cases(1, irisStarts)],
    call: run,
    judge: inertiaFalls,
  }),
  check({
    id: 'cap',
    title: 'stops after maxIterations updates, with labels that fit',
    points: 2,
    given: withCaps,
    call: runCapped,
    judge: (result, start) =>
      endsRight(result, start, start.cap) ?? recordsSteps(result, start, start.cap),
  }),
  check({
    id: 'converged',
    title: 'says whether it converged',
    points: 1,
    given: [...withCaps, examples(...traps.map((trap) => ({ ...trap, cap: 50 })))],
    call: runCapped,
    judge: ({ converged }, start) =>
      equals(converged, mustConverge(start) ?? converged, 'converged'),
  }),
  check({
    id: 'iris-clusters',
    title: 'finds the right clusters of real iris petals, whatever their numbers',
    points: 1,
    given: [cases(2, irisStarts)],
    call: run,
    judge: ({ labels }, { points, steps }) =>
      samePartition(labels, solution.assign(points, steps.at(-1)!)),
  }),
  check({
    id: 'default-cap',
    title: 'allows 300 updates unless told otherwise',
    points: 1,
    given: [examples(traps[0]), neverSettles],
    call: run,
    judge: ({ centroids }, start) => {
      const failure = equals(centroids, stepsOf(start, DEFAULT_CAP).at(-1)!, 'centroids');
      const needs = `This input needs ${count(start.steps.length - 1, 'update')}.`;
      return failure && { ...failure, message: `${needs} ${failure.message}` };
    },
  }),
];
