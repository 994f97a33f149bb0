import {
  cases,
  check,
  count,
  describeCalls,
  examples,
  isAlike,
  show,
  words,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/lloyd';
import type { LloydRun } from '../../solutions/types';
import { VARIED } from '../shared/arbitraries';
import { centroidsFit, each, equals, samePartition } from '../shared/judges';
import { upTo } from '../shared/lists';
import { DEFAULT_CAP, MEANS } from '../shared/loop';
import { endingChecks, endsRight, stepsOf } from '../shared/loop-checks';
import { BY_HAND, starts, type Capped, type Start } from '../shared/loop-starts';
import { costOf, irisStarts, lloydStarts } from './inputs';

export const student = describeCalls(solution);

const { traps, uncapped, withCaps, neverSettles } = lloydStarts;

const aboveDefault = {
  extraCpuMs: neverSettles.extraCpuMs,
  arbitraries: neverSettles.arbitraries.map((start) =>
    start.map((one) => ({ ...one, cap: DEFAULT_CAP + 5 })),
  ),
};

/** Caps that end the loop, and one that leaves it room to spare. */
export const anyCaps = [...withCaps, examples(...traps.map((trap) => ({ ...trap, cap: 50 })))];

/** A loop that compares labels can record two updates that move nothing, if it starts at rest. */
export const MAX_IDLE_STEPS = 2;

function recordsSteps({ history }: LloydRun, start: Start, cap: number): Judgement {
  const expected = stepsOf(start, cap);
  const moves = expected.length - 1;
  const due = (t: number): string =>
    t === 0 ? 'the start' : `the centroids after update ${Math.min(t, moves)}`;
  const failure = each(upTo(Math.max(history.length, expected.length)), (t) => {
    const step = expected[Math.min(t, moves)];
    if (t > cap)
      return { message: `history goes on after ${count(cap, 'update')}, the most allowed.` };
    if (t >= history.length) return { message: `history ends too early: it lacks ${due(t)}.` };
    if (!isAlike(history[t], step)) {
      return {
        message: `history[${t}] is ${show(history[t])}, but should be ${due(t)}: ${show(step)}.`,
      };
    }
    if (t <= moves + MAX_IDLE_STEPS) return undefined;
    const updates = count(history.length - 1, 'update');
    return {
      message: `history records ${updates}, though ${moves || 'none'} of them moved a centroid.`,
    };
  });
  return failure && { ...failure, expected, actual: history };
}

/** What `converged` must be, or undefined where the stub allows both. */
export function mustConverge({ steps, cap }: Capped): boolean | undefined {
  const moves = steps.length - 1;
  if (cap < moves) return false;
  return cap > Math.max(moves, 1) ? true : undefined;
}

function inertiaFalls({ history }: LloydRun, { points, initial, steps }: Start): Judgement {
  const mismatch = each(history, (step) => centroidsFit(step, initial.length, initial[0].length));
  if (mismatch)
    return { message: `In history: ${mismatch.message}`, expected: steps, actual: history };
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

export const run = ({ points, initial }: Start): ReturnType<typeof student.lloyd> =>
  student.lloyd(points, initial);

export const runCapped = ({ points, initial, cap }: Capped): ReturnType<typeof student.lloyd> =>
  student.lloyd(points, initial, cap);

const { settles, smallMoves, defaultCap } = endingChecks(lloydStarts, student.lloyd);

export const lloydChecks = [
  settles(
    { id: 'fixed-point', title: 'goes on until a further update would move nothing', points: 2 },
    ...uncapped,
  ),
  smallMoves,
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
    given: [
      cases(10, starts(MEANS, BY_HAND, 1)),
      cases(5, starts(MEANS, VARIED, 3)),
      cases(1, irisStarts),
    ],
    call: run,
    judge: inertiaFalls,
  }),
  check({
    id: 'cap',
    title: 'stops after maxIterations updates, with labels that fit',
    points: 2,
    given: [...withCaps, aboveDefault],
    call: runCapped,
    judge: (result, start) =>
      endsRight(MEANS, result, start, start.cap) ?? recordsSteps(result, start, start.cap),
  }),
  check({
    id: 'converged',
    title: 'says whether it converged',
    points: 1,
    given: anyCaps,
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
  defaultCap,
];
