import type { AnyFunction } from '../grading/calls/call';
import { directSession } from '../grading/calls/direct';
import type { Task } from '../grading/checks/grader';
import type { Diagnosis, KnownMistake, Probe } from '../grading/checks/mistake';
import type { Rule } from '../grading/checks/rules';
import type { Finding } from '../grading/judge';
import { runSamples } from '../grading/samples';
import { isQuick, matches, type Behaviour, type Observation } from './behaviour';
import { diagnoseWrongType } from './wrong-types';

interface Suspect {
  mistake: KnownMistake;
  fn: AnyFunction;
}

const suspectsOf = ({ mistakes }: Task): Suspect[] =>
  mistakes.flatMap((mistake) => mistake.implementations.map((fn) => ({ mistake, fn })));

async function narrow(
  suspects: readonly Suspect[],
  fits: (fn: AnyFunction) => Promise<boolean>,
): Promise<Suspect[]> {
  const left: Suspect[] = [];
  for (const suspect of suspects) if (await fits(suspect.fn)) left.push(suspect);
  return left;
}

const isOneMistake = (suspects: readonly Suspect[]): boolean =>
  suspects.every(({ mistake }) => mistake === suspects[0].mistake);

/** The one mistake that is left, or the family of those that are. Otherwise nothing: no guess. */
function nameOf(suspects: readonly Suspect[]): Diagnosis | undefined {
  if (isOneMistake(suspects)) return suspects[0]?.mistake;
  const { family } = suspects[0].mistake;
  return suspects.every(({ mistake }) => mistake.family === family) ? family : undefined;
}

async function rightResults(
  task: Task,
  student: Behaviour,
  probes: readonly Probe[],
): Promise<Observation[]> {
  const right: Observation[] = [];
  for (const probe of probes) {
    for (const each of await student(probe))
      if (await matches([each], task, task.reference)) right.push(each);
  }
  return right;
}

/** The task's own mistake that behaves as the student's function does. */
async function knownMistake(task: Task, student: Behaviour): Promise<Diagnosis | undefined> {
  const right: Observation[] = [];
  /** The first wrong result, and the rest of its probe. */
  const wrong: Observation[] = [];
  const probes = [...task.probes];
  while (wrong.length === 0) {
    // Where the probes show nothing wrong, the fault lies somewhere that they do not look.
    if (probes.length === 0) return undefined;
    for (const each of await student(probes.shift()!)) {
      const isRight = wrong.length === 0 && (await matches([each], task, task.reference));
      (isRight ? right : wrong).push(each);
    }
  }
  // The first wrong result rules out most suspects, so it goes first.
  let suspects = await narrow(suspectsOf(task), (fn) => matches([...wrong, ...right], task, fn));
  for (const probe of probes) {
    if (isOneMistake(suspects)) break;
    const observations = await student(probe);
    const left = await narrow(suspects, (fn) => matches(observations, task, fn));
    if (left.length === 0) break;
    suspects = left;
  }
  if (!nameOf(suspects)) return undefined;
  // A second bug adds wrong results, but hardly mends those that the first would cause.
  const sound = await rightResults(task, student, probes.filter(isQuick));
  return (await narrow(suspects, (fn) => matches(sound, task, fn))).length > 0
    ? nameOf(suspects)
    : undefined;
}

/** Names the mistake behind wrong results. */
export async function diagnose(task: Task, student: Behaviour): Promise<Diagnosis | undefined> {
  return (await knownMistake(task, student)) ?? diagnoseWrongType(task, student);
}

/** Names the mistake behind a broken rule: a known one that leaves the very same change behind. */
export async function diagnoseRule(task: Task, rule: Rule, finding: Finding): Promise<Diagnosis> {
  const { trial, source } = finding.evidence!;
  const call = finding.call ?? 0;
  const change = JSON.stringify(trial.outcomes[call].changed);
  const suspects = await narrow(suspectsOf(task), async (fn) => {
    const session = directSession({ [task.name]: fn });
    const [{ outcomes }] = await runSamples(session, task, source, [trial.sample], true);
    const ours = outcomes[call];
    const breaksRule = ours && rule.judge(ours, trial.sample.calls[call], task.parameters);
    return Boolean(breaksRule) && JSON.stringify(ours.changed) === change;
  });
  return nameOf(suspects) ?? rule.diagnosis;
}
