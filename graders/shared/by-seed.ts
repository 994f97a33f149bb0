// Ways to try a function that draws, which hold in whatever order it makes its draws.
import {
  isAlike,
  seeded,
  slow,
  words,
  type Call,
  type Judgement,
  type Probe,
  type Seeded,
} from 'kmeans-kit';
import { distinctCount } from './arbitraries';
import { isBeyondLuck, manyCallsTwice, repeats, withSeeds } from './chance';
import { checkInParts, part, probeOf, type Part } from './parts';

type Calling = (random: Seeded) => Call;

const EXTRA_CPU_MS = 2000;

/** Give so many `times` that right results are all the same less than once in 10¹². */
export const followsSeed = (times: number, call: Calling): Part =>
  part({
    given: [slow(EXTRA_CPU_MS, withSeeds({}))],
    call: ({ seed }) => manyCallsTwice(times, seed, call),
    judge(results) {
      if (distinctCount(results.map((result) => JSON.stringify(result))) > 1)
        return repeats(results);
      return {
        message: `${times} calls with different seeds all gave the same result.`,
        expected: words('a result that depends on what random() gives'),
      };
    },
  });

/** `defaults` names the values that `spelledOut` passes and `short` leaves out. */
export const keepsDefaults = (defaults: string, short: Calling, spelledOut: Calling): Part =>
  part({
    given: [slow(EXTRA_CPU_MS, withSeeds({}))],
    call: ({ seed }) => [short(seeded(seed)), spelledOut(seeded(seed))],
    judge: ([result, expected]) =>
      isAlike(result, expected)
        ? undefined
        : { message: `The result differs from that with ${defaults}, on the same seed.`, expected },
  });

/** `counts` says how often each row was drawn, over many independent draws. */
export function drawnEvenly(counts: readonly number[]): Judgement {
  const all = counts.reduce((a, b) => a + b, 0);
  const row = counts.findIndex((hits) => isBeyondLuck(hits, all, 1 / counts.length));
  if (row < 0) return undefined;
  return {
    message: `Over many seeds, row ${row} came up in ${counts[row]} of ${all} draws. About ${Math.round(all / counts.length)} should.`,
    expected: words('every row as often as every other'),
  };
}

/** For diagnosis: a mistake must pass and fail the very same of these parts as the student does. */
export const patternOf = (...parts: Part[]): Probe =>
  probeOf(checkInParts({ id: '', title: '', points: 0 }, ...parts));
