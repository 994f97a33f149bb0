// A trip to the sandbox costs more than most sources do, so the small ones share a batch.
import type { Task } from './grader';
import { cpuAllowance, trialsOf, type Sample, type Trial } from './samples';
import { isStall, type Session } from './submission';

/** A source with more calls than this is worth a trip of its own. */
const MOST_CALLS = 100;

const countOf = (samples: readonly Sample[]): number =>
  samples.reduce((count, { calls }) => count + calls.length, 0);

/**
 * The trials of those `sources` that one batch gets through. A stall decides nothing here: the
 * sources that are left out run later, each with its own time limit.
 */
export async function runAhead(
  session: Session,
  { name, returns }: Task,
  sources: readonly Sample[][],
): Promise<Map<Sample[], Trial[]>> {
  const trials = new Map<Sample[], Trial[]>();
  const small = sources.filter((samples) => countOf(samples) <= MOST_CALLS);
  if (small.length < 2) return trials;

  const all = small.flat();
  const [calls, cpuMs] = [all.flatMap(({ encoded }) => encoded), cpuAllowance(all) / 2];
  const outcomes = await session.run({ fn: name, returns, calls, cpuMs, logsAll: true });
  let start = 0;
  for (const samples of small) {
    const own = outcomes.slice(start, (start += countOf(samples)));
    if (own.length === 0 || own.some(isStall)) break;
    trials.set(samples, trialsOf(samples, own));
  }
  return trials;
}
