import type { Grader } from '../checks/grader';
import type { LessonReport } from '../report';
import { callTrouble, loadTrouble, missingExport } from '../trouble';
import type { Shape } from '../values/shape';
import { encodeCall, type Call } from './call';
import { directSession } from './direct';
import { isStall } from './submission';
import type { LoadFailure, Outcome, Session, Submission } from './submission';

/**
 * Makes one call of a lesson's function, outside grading. The result has the declared shape and
 * only finite numbers. Otherwise it rejects with a `NoAnswer`. Calls that are asked for at once
 * travel together.
 */
export type Ask = <Result>(call: Call<Result>) => Promise<Result>;

/** Its message is a sentence for the student. */
export class NoAnswer extends Error {}

const DEFAULT_CPU_MS = 5000;

function asker(
  id: string,
  grader: Grader,
  open: () => Promise<Session | LoadFailure>,
  cpuMs: number,
): Ask {
  let opening: Promise<Session | LoadFailure> | undefined;
  const hung = new Map<string, NoAnswer>();
  /** By function: the calls that were asked for at once, and will share a batch. */
  const gathering = new Map<string, { calls: Call[]; outcomes: Promise<Outcome[]> }>();

  async function run(fn: string, returns: Shape, calls: Call[]): Promise<Outcome[]> {
    const session = await (opening ??= open());
    gathering.delete(fn);
    if (session.kind !== 'loaded') throw new NoAnswer(loadTrouble(id, session).message);
    if (!session.exports.includes(fn)) throw new NoAnswer(missingExport(id, fn, []).message);
    const encoded = calls.map((call, i) => encodeCall(call, calls[i - 1]));
    return session.run({ fn, returns, calls: encoded, cpuMs, keepGoing: true });
  }

  return async <Result>(call: Call<Result>): Promise<Result> => {
    const { fn } = call;
    if (hung.has(fn)) throw hung.get(fn);
    const { returns } = grader.find(({ name }) => name === fn)!;
    if (!gathering.has(fn)) {
      const calls: Call[] = [];
      gathering.set(fn, { calls, outcomes: run(fn, returns, calls) });
    }
    const batch = gathering.get(fn)!;
    const index = batch.calls.push(call) - 1;
    const outcomes = await batch.outcomes;
    // The calls that a batch did not reach share the fate of the one that ended it.
    const outcome = outcomes[index] ?? outcomes.at(-1);
    const trouble = callTrouble(outcome, returns);
    if (!trouble) return (outcome as { value: Result }).value;
    const noAnswer = new NoAnswer(`${fn}: ${trouble.message}`);
    if (isStall(outcome)) hung.set(fn, noAnswer);
    throw noAnswer;
  };
}

export function askReference(grader: Grader): Ask {
  const session = directSession(Object.fromEntries(grader.map((t) => [t.name, t.reference])));
  return asker('the reference', grader, async () => session, DEFAULT_CPU_MS);
}

/** Asks the student's code as `report` graded it: with its stand-ins, and not where it hung. */
export function askStudent(
  submission: Submission,
  grader: Grader,
  { id, standIns, checks }: Pick<LessonReport, 'id' | 'standIns' | 'checks'>,
  cpuMs: number = DEFAULT_CPU_MS,
): Ask {
  const ask = asker(id, grader, () => submission.open(id, standIns), cpuMs);
  return async (call) => {
    const hang = checks.find((check) => check.function === call.fn && check.status === 'timeout');
    if (hang) throw new NoAnswer(`${call.fn}: ${hang.message}`);
    return ask(call);
  };
}
