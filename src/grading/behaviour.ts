import type { AnyFunction } from './call';
import { isAlike } from './compare';
import { directSession } from './direct';
import type { Task } from './grader';
import type { Probe } from './mistake';
import { resultsOf, runSamples, samplesOf, type Sample, type Trial } from './samples';
import { shapeProblem } from './shape';
import { words } from './show';
import { isStall, type Session } from './submission';

const PROBE_SEED = 'probe';

export interface Observation {
  sample: Sample;
  seen: unknown;
  tolerance?: number;
}

/** What a function does on each of a task's probes. A probe runs when it is first asked for. */
export type Behaviour = (probe: Probe) => Promise<Observation[]>;

function observe(task: Task, probe: Probe, trial: Trial): unknown {
  for (const outcome of trial.outcomes) {
    if (outcome.kind !== 'returned') return probe.ifBroken ?? words(outcome.kind);
    if (shapeProblem(outcome.value, task.returns) === undefined) continue;
    // Among many random calls, which one goes wrong first is a matter of style.
    return probe.ifBroken ?? (trial.sample.several ? words('malformed') : outcome.value);
  }
  const results = resultsOf(trial);
  try {
    return probe.observe ? probe.observe(results, trial.sample.drawn.value) : results;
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
    for (const [index, source] of probe.given.entries()) {
      if (stalled) break;
      const samples = samplesOf(probe, index, PROBE_SEED);
      for (const trial of await runSamples(session, task, source, samples, true)) {
        stalled ||= trial.outcomes.some(isStall);
        const seen = observe(task, probe, trial);
        observations.push({ sample: trial.sample, seen, tolerance: probe.tolerance });
      }
    }
    known.set(probe, observations);
    return observations;
  };
}

const ourBehaviours = new WeakMap<Task, Map<AnyFunction, Behaviour>>();

/** The behaviour of the reference or of a known mistake, worked out once a process. */
export function behaviourOfOurs(task: Task, fn: AnyFunction): Behaviour {
  if (!ourBehaviours.has(task)) ourBehaviours.set(task, new Map());
  const known = ourBehaviours.get(task)!;
  if (!known.has(fn)) known.set(fn, behaviourOf(task, directSession({ [task.name]: fn })));
  return known.get(fn)!;
}

export const looksSame = (a: Observation, b: Observation): boolean =>
  a.sample === b.sample && isAlike(a.seen, b.seen, a.tolerance);

export async function agreeOn(probe: Probe, a: Behaviour, b: Behaviour): Promise<boolean> {
  const [ours, theirs] = [await a(probe), await b(probe)];
  return ours.length === theirs.length && ours.every((each, i) => looksSame(each, theirs[i]));
}
