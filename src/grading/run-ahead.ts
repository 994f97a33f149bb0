// A trip to the sandbox costs more than most sources do, so the small ones share a batch.
import type { Check } from './check';
import type { Task } from './grader';
import { cpuAllowance, samplesOfCheck, trialsOf, type Sample, type Trial } from './samples';
import { isStall, type Session } from './submission';

/** A source with more calls than this is worth a trip of its own. */
const MOST_CALLS = 100;

const countOf = (samples: readonly Sample[]): number =>
  samples.reduce((count, { calls }) => count + calls.length, 0);

/** The samples of each small source that follows the first one of `from`. */
function smallAfter({ checks }: Task, from: Check, seed: number): Sample[][] {
  return checks
    .slice(checks.indexOf(from))
    .flatMap((check) => check.given.map((source) => ({ check, source })))
    .filter(({ source }, i) => i > 0 && !source.extraCpuMs)
    .map(({ check, source }) => samplesOfCheck(check, source.screen ?? source, seed))
    .filter((samples) => countOf(samples) <= MOST_CALLS);
}

/**
 * The trials of as many of those sources as one batch gets through. A stall decides nothing here:
 * the sources that are left out run later, each with its own time limit.
 */
export async function runAhead(
  session: Session,
  task: Task,
  from: Check,
  seed: number,
): Promise<Map<Sample[], Trial[]>> {
  const trials = new Map<Sample[], Trial[]>();
  const small = smallAfter(task, from, seed);
  if (small.length < 2) return trials;

  const { name, returns } = task;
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
