import type { AnyFunction } from '../grading/calls/call';
import { directSession } from '../grading/calls/direct';
import { isStall, type Session } from '../grading/calls/submission';
import type { Source } from '../grading/checks/check';
import type { Task } from '../grading/checks/grader';
import type { Probe } from '../grading/checks/mistake';
import { resultsOf, runSamples, samplesOf, type Sample, type Trial } from '../grading/samples';
import { isAlike } from '../grading/values/compare';
import { shapeProblem } from '../grading/values/shape';
import { words } from '../grading/values/show';

const PROBE_SEED = 'probe';

export interface Observation {
  probe: Probe;
  source: Source<unknown>;
  sample: Sample;
  seen: unknown;
}

/** What a function does on each of a task's probes. A probe runs when it is first asked for. */
export type Behaviour = (probe: Probe) => Promise<Observation[]>;

export const isQuick = ({ given }: Probe): boolean => given.every(({ extraCpuMs }) => !extraCpuMs);

function observe(task: Task, probe: Probe, trial: Trial): unknown {
  for (const outcome of trial.outcomes) {
    if (outcome.kind !== 'returned') return probe.ifBroken ?? words(outcome.kind);
    if (shapeProblem(outcome.value, task.returns) === undefined) continue;
    // Among many random calls, which one goes wrong first is a matter of style.
    return probe.ifBroken ?? (trial.sample.several ? words('malformed') : outcome.value);
  }
  const results = resultsOf(trial);
  try {
    return probe.observe
      ? probe.observe(results, trial.sample.drawn.value, trial.outcomes)
      : results;
  } catch {
    return words('unfit');
  }
}

export function behaviourOf(task: Task, session: Session): Behaviour {
  const known = new Map<Probe, Observation[]>();
  let stalled = false;
  return async (probe) => {
    if (known.has(probe)) return known.get(probe)!;
    const observations: Observation[] = [];
    for (const source of probe.given) {
      if (stalled) break;
      const samples = samplesOf(probe, source, PROBE_SEED);
      for (const trial of await runSamples(session, task, source, samples, true)) {
        stalled ||= trial.outcomes.some(isStall);
        const seen = observe(task, probe, trial);
        observations.push({ probe, source, sample: trial.sample, seen });
      }
    }
    known.set(probe, observations);
    return observations;
  };
}

const seenOfOurs = new WeakMap<Sample, Map<AnyFunction, unknown>>();

/** What the reference or a known mistake shows in the student's place, worked out once a process. */
export async function inPlaceOf(
  { probe, source, sample }: Observation,
  task: Task,
  fn: AnyFunction,
): Promise<unknown> {
  if (!seenOfOurs.has(sample)) seenOfOurs.set(sample, new Map());
  const seen = seenOfOurs.get(sample)!;
  if (!seen.has(fn)) {
    const session = directSession({ [task.name]: fn });
    const [trial] = await runSamples(session, task, source, [sample], true);
    seen.set(fn, observe(task, probe, trial));
  }
  return seen.get(fn);
}

/** Whether `fn` shows the same as the student's function did. It stops at the first difference. */
export async function matches(
  observations: readonly Observation[],
  task: Task,
  fn: AnyFunction,
): Promise<boolean> {
  for (const each of observations) {
    if (!isAlike(each.seen, await inPlaceOf(each, task, fn), each.probe.tolerance)) return false;
  }
  return true;
}
