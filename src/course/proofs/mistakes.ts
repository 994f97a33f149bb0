import { behaviourOf } from '../../explain/behaviour';
import { explainFindings } from '../../explain/explain';
import { attempt } from '../../grading/attempt';
import type { AnyFunction } from '../../grading/calls/call';
import { directSession } from '../../grading/calls/direct';
import { perform } from '../../grading/calls/perform';
import type { Batch, Outcome, Session } from '../../grading/calls/submission';
import type { Grader, Task } from '../../grading/checks/grader';
import type { KnownMistake } from '../../grading/checks/mistake';
import { firstProblem, total, type CheckReport } from '../../grading/report';
import { runSamples } from '../../grading/samples';
import { count } from '../../grading/values/show';
import { OUT_OF_TIME, withCpuLimit } from '../../sandbox/node/cpu-limit';
import { faultList, type ProofResult } from './proof';

const REPEATS = 3;

/** One way in which a mistake is written. */
interface Version {
  mistake: KnownMistake;
  /** As messages name it. */
  title: string;
  session: Session;
}

/** Outside a proof, mistakes run with no limit, so this one would hang a student's `check`. */
class NeverEnds extends Error {}

function limitedSession(name: string, fn: AnyFunction, title: string): Session {
  return {
    ...directSession({ [name]: fn }),
    async run(batch) {
      const reply = withCpuLimit(2 * batch.cpuMs, () => perform(fn, batch));
      if (reply !== OUT_OF_TIME) return JSON.parse(reply);
      throw new NeverEnds(
        `${title} does not end, and would hang the grading. Take it out: students are told of endless loops anyway.`,
      );
    },
  };
}

/** The tasks are those of one function: a hidden one repeats the mistakes of the visible one. */
function versionsIn(tasks: Grader): Version[] {
  const [{ name }] = tasks;
  return [...new Set(tasks.flatMap(({ mistakes }) => mistakes))].flatMap((mistake) =>
    mistake.implementations.map((fn, i, { length }) => {
      const which = length > 1 ? ` (version ${i + 1})` : '';
      const title = `${name}: "${mistake.name}"${which}`;
      return { mistake, title, session: limitedSession(name, fn, title) };
    }),
  );
}

/** What a student who wrote this version is told first. */
async function shownFailure(
  tasks: Grader,
  { session }: Version,
  all: readonly Version[],
  seed: number,
): Promise<CheckReport | undefined> {
  for (const task of tasks) {
    const findings = await attempt(task, session, seed);
    // To name a broken rule, every mistake is tried on its call. Do that with a limit first.
    for (const { evidence } of findings.slice(task.checks.length).filter((each) => !!each)) {
      for (const other of evidence ? all : []) {
        await runSamples(other.session, task, evidence!.source, [evidence!.trial.sample], true);
      }
    }
    const checks = await explainFindings(task, findings, async () => session);
    const shown = firstProblem({ id: '', ...total(checks), standIns: [], checks });
    if (shown) return shown;
  }
  return undefined;
}

/** A test of chance repeats its call by the hundred, and a few are enough to see that it ends. */
function withFewCalls(session: Session): Session {
  function run(batch: Batch): Promise<Outcome[]> {
    const isEarly = (i: number): boolean =>
      batch.calls.slice(Math.max(0, i - REPEATS), i + 1).some((call) => typeof call === 'string');
    return session.run({ ...batch, calls: batch.calls.filter((_, i) => isEarly(i)) });
  }
  return { ...session, run };
}

/** Naming a student's mistake may run any version on any probe, with no limit. */
async function runProbes(task: Task, { session }: Version): Promise<void> {
  const behaviour = behaviourOf(task, withFewCalls(session));
  for (const probe of task.probes) await behaviour(probe);
}

function faultOf({ id, family }: KnownMistake, shown?: CheckReport): string | undefined {
  if (!shown) return 'is not caught. Add a call that shows it to `examples`.';
  const named = shown.mistake;
  if (!named) {
    return `is caught by ${shown.id}, but not named. Add a call that shows it, and no other mistake, to \`examples\` or to a probe.`;
  }
  if (named.id === id || named.id === family?.id) return undefined;
  return `is taken for "${named.name}". Join the two, or add a call that tells them apart.`;
}

/** At most 5 rows and 2 columns of one-digit whole numbers. */
function isHandSized(value: unknown, room: number = 5): boolean {
  if (Array.isArray(value))
    return value.length <= room && value.every((item) => isHandSized(item, 2));
  return typeof value !== 'number' || (Number.isInteger(value) && Math.abs(value) < 10);
}

/** Every known mistake ends and is caught, and the failure shown first names it or its family. */
export async function proveMistakes(
  grader: Grader,
  seeds: readonly number[],
): Promise<ProofResult> {
  const faults = faultList();
  const endless: string[] = [];
  let [tried, handSized] = [0, 0];

  async function proveFunction(tasks: Grader): Promise<void> {
    const versions = versionsIn(tasks);
    for (const task of tasks) for (const version of versions) await runProbes(task, version);
    for (const seed of seeds) {
      for (const version of versions) {
        const shown = await shownFailure(tasks, version, versions, seed);
        const fault = faultOf(version.mistake, shown);
        if (fault) faults.add(`${version.title} ${fault}`, seed);
        tried++;
        if (shown?.counterexample?.data.args.every((arg) => isHandSized(arg))) handSized++;
      }
    }
  }

  for (const tasks of Map.groupBy(grader, ({ name }) => name).values()) {
    await proveFunction(tasks).catch((error) => {
      if (!(error instanceof NeverEnds)) throw error;
      endless.push(error.message);
    });
  }
  const known = count(new Set(grader.flatMap(({ mistakes }) => mistakes)).size, 'mistake');
  const small =
    tried > 0 ? `, ${Math.round((100 * handSized) / tried)}% shown on a small call` : '';
  return { tried, faults: [...endless, ...faults.lines()], remark: known + small };
}
