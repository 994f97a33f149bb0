import {
  check,
  count,
  examples,
  isAlike,
  probe,
  type Call,
  type Check,
  type Judgement,
  type Probe,
  type Source,
} from 'kmeans-kit';
import type { LloydRun } from '../../solutions/types';
import type { Heading } from './exact';
import { equals, labelsAreNearest } from './judges';
import { DEFAULT_CAP, labelsBy, type Loop, type Method } from './loop';
import type { Capped, Start, Starts } from './loop-starts';
import { rightOnAll } from './probes';

// What can be asked of any loop, from its centroids and labels alone.

export type Ending = Pick<LloydRun, 'centroids' | 'labels'>;
export type CallLoop = (...args: Parameters<Loop>) => Call<Ending>;

/** The steps that a run with this cap takes. */
export const stepsOf = ({ steps }: Start, cap: number = DEFAULT_CAP): number[][][] =>
  steps.slice(0, cap + 1);

export function endsRight(
  method: Method,
  { centroids, labels }: Ending,
  start: Start,
  cap?: number,
): Judgement {
  const expected = stepsOf(start, cap).at(-1)!;
  const mislabelled = (): Judgement => {
    const failure = labelsAreNearest(start.points, labels, expected, method.distance);
    return (
      failure && { ...failure, expected: labelsBy(method, start.points, expected), actual: labels }
    );
  };
  return equals(centroids, expected, 'centroids') ?? mislabelled();
}

export interface EndingChecks {
  settles(heading: Heading, ...given: Source<Start>[]): Check;
  smallMoves: Check;
  defaultCap: Check;
}

export function endingChecks(
  { method, traps, faint, neverSettles }: Starts,
  loop: CallLoop,
): EndingChecks {
  const settles = (heading: Heading, ...given: Source<Start>[]): Check =>
    check({
      ...heading,
      given,
      call: ({ points, initial }) => loop(points, initial),
      judge: (result, start) => endsRight(method, result, start),
    });
  return {
    settles,
    smallMoves: settles(
      { id: 'small-moves', title: 'does not take a small move for none', points: 1 },
      ...faint.map((start) => examples(start)),
    ),
    defaultCap: check({
      id: 'default-cap',
      title: 'allows 300 updates unless told otherwise',
      points: 1,
      given: [examples(traps[0]), neverSettles],
      call: ({ points, initial }) => loop(points, initial),
      judge: ({ centroids }, start) => {
        const failure = equals(centroids, stepsOf(start).at(-1)!, 'centroids');
        const moves = start.steps.length - 1;
        const ending = moves > DEFAULT_CAP ? `, so the loop should stop after ${DEFAULT_CAP}` : '';
        const needs = `This input needs ${count(moves, 'update')} to settle${ending}.`;
        return failure && { ...failure, message: `${needs} ${failure.message}` };
      },
    }),
  };
}

/** `own` are the probes of a loop's further fields. They go before the one that is slow. */
export function endingProbes(starts: Starts, loop: CallLoop, ...own: Probe[]): Probe[] {
  const whole = ({ points, initial }: Start): Call<Ending> => loop(points, initial);
  const cut = ({ points, initial, cap }: Capped): Call<Ending> => loop(points, initial, cap);
  const endsAt = ({ centroids }: Ending, start: Start): Judgement =>
    equals(centroids, stepsOf(start).at(-1)!);
  return [
    probe({ given: starts.full, call: whole, observe: ({ centroids }) => centroids }),
    rightOnAll(starts.empty, whole, endsAt),
    probe({ given: [starts.emptied], call: whole, observe: ({ centroids }) => centroids }),
    // Where a tolerance stops depends on its size, so note only whether some run stops early.
    probe({
      given: [examples(starts.faint)],
      call: (all) => all.map(whole),
      observe: (runs, all) => ({
        onCourse: runs.every((run, i) => all[i].steps.some((step) => isAlike(step, run.centroids))),
        early: runs.some((run, i) => endsAt(run, all[i])),
      }),
    }),
    probe({ given: starts.withCaps, call: cut, observe: ({ centroids }) => centroids }),
    probe({ given: starts.withCaps, call: cut, observe: ({ labels }) => labels }),
    ...own,
    // Only a loop that can make 300 updates when it is told to has a wrong default.
    probe({
      given: [starts.neverSettles],
      call: (start) => [whole(start), cut({ ...start, cap: DEFAULT_CAP })],
      observe: (runs, start) => runs.map((run) => !endsAt(run, start)),
    }),
  ];
}
