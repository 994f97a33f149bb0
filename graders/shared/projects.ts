import {
  count,
  examples,
  fc,
  probe,
  slow,
  type Call,
  type Check,
  type Judgement,
  type Probe,
  type Seeded,
  type Source,
} from 'kmeans-kit';
import { updateCentroids } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { distinctCount, seed } from './arbitraries';
import type { Blobs } from './blobs';
import { manyCalls, withSeeds } from './chance';
import { inAnyNumbering, samePartition } from './judges';
import { upTo } from './lists';
import { checkInParts, part, probeOf } from './parts';
import { countsRuns, type Clusterer } from './run-count';

// What the graders of whole projects (iris, customers, cancer and songs) have in common.

/** Points with known groups, a seed for the call, and whether its records are `reordered`. */
export type Job = Blobs & { seed: number; isReordered?: boolean };

/** A call of a project runs k-means up to 275 times, however short its input is. */
const EXTRA_CPU_MS_A_CALL = 300;

export const roomy = <Input>(
  source: Source<Input>,
  calls = source.arbitraries.length,
): Source<Input> => slow(calls * EXTRA_CPU_MS_A_CALL, source);

export const withSeed = <T extends object>(
  input: fc.Arbitrary<T>,
): fc.Arbitrary<T & { seed: number }> =>
  fc.tuple(input, seed).map(([data, n]) => ({ ...data, seed: n }));

/** One job from each of these. */
export function jobs(...inputs: (Blobs | fc.Arbitrary<Blobs>)[]): Source<Job> {
  const drawn = inputs.map((input) => ('points' in input ? fc.constant(input) : input));
  return roomy({ arbitraries: drawn.map(withSeed) });
}

/** The mean of each of `k` clusters, none of them empty. */
export function meansOf(
  points: readonly Point[],
  labels: readonly number[],
  k: number,
): number[][] {
  return updateCentroids(
    points,
    labels,
    upTo(k).map(() => points[0]),
  );
}

/** The labels show the known groups, whatever their numbers. `why` says what decides their count. */
export function findsGroups(labels: readonly number[], data: Blobs, why: string): Judgement {
  const failure = samePartition(labels, data.labels);
  if (!failure) return undefined;
  const found = distinctCount(labels);
  const message =
    found === data.k || labels.length !== data.labels.length
      ? failure.message
      : `It found ${count(found, 'cluster')}, but ${why} ${data.k}.`;
  return { message, expected: inAnyNumbering(data.labels), actual: labels };
}

const CALLS = 16;
/**
 * On `NEEDS_RESTARTS`, a right call fails at most 4 times in 10⁵, so three of 16 do less than once
 * in 10¹⁰. A single run passes less than once in 10⁴.
 */
const FAILURES_ALLOWED = 2;

/** A check and probes of whether `kMeans` gets its restarts. `call` is a call on `NEEDS_RESTARTS`. */
export function restartsOf<Result>(
  id: string,
  call: (random: Seeded) => Call<Result>,
  judge: (result: Result) => Judgement,
  clusterer: Clusterer,
): { check: Check; probes: Probe[] } {
  function mostlyRight(results: readonly Result[]): Judgement {
    const wrong = upTo(CALLS).filter((i) => judge(results[i]));
    if (wrong.length <= FAILURES_ALLOWED) return undefined;
    const failure = judge(results[wrong[0]])!;
    const often = `${wrong.length} of ${CALLS} calls with different seeds missed the best clusters.`;
    return { ...failure, message: `${often} In this one: ${failure.message}`, call: wrong[0] };
  }
  const calls = (input: { seed: number }): Call<Result>[] => manyCalls(CALLS, input.seed, call);
  const allRuns = countsRuns(clusterer);
  return {
    check: checkInParts(
      { id, title: 'finds the best clusters where one start seldom does', points: 1 },
      part({ given: [roomy(withSeeds({}), CALLS)], call: calls, judge: mostlyRight }),
      allRuns,
    ),
    probes: [
      probe({
        given: [roomy(examples({ seed: 1 }), CALLS)],
        call: calls,
        observe: (results) => mostlyRight(results) === undefined,
      }),
      probeOf(allRuns),
    ],
  };
}
