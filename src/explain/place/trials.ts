// Runs edited copies of a student's function on a task's inputs, within a budget.
import { attempt, type Findings } from '../../grading/attempt';
import { encodeCall, type EncodedCall } from '../../grading/calls/call';
import { isStall, type Outcome, type Session } from '../../grading/calls/submission';
import type { Source } from '../../grading/checks/check';
import type { Task } from '../../grading/checks/grader';
import { judgeByRule, judgeTrial } from '../../grading/judge';
import type { Sample, Trial } from '../../grading/samples';
import { callTrouble } from '../../grading/trouble';
import type { SmallEdit } from '../edits/edit';
import { monitored, planned, type Work } from '../monitor/monitored';
import type { Plan } from '../monitor/protocol';
import { switched } from './switches';

/** The edits to make. With none, it is the student's code as it stands. */
export type Candidate = readonly SmallEdit[];

/** One input of one check or rule: a cheap way to tell that a candidate is no repair. */
export interface Case {
  /** The place of its check or rule among the task's findings. */
  index: number;
  source: Source<unknown>;
  sample: Sample;
  /** The call at which the student's code went wrong, if it was one in particular. */
  call?: number;
  /** About how many steps its calls take, in all. */
  steps: number;
}

/** Work is counted in steps, so that a search ends at the same point on every machine. */
export interface Budget {
  left: number;
}

export interface Trials {
  /** Whether each candidate passes. Those that the budget does not reach are left out. */
  passes(candidates: readonly Candidate[], each: Case): Promise<Map<Candidate, boolean>>;
  /** All of the task's checks. With `isAfresh`, the files are loaded anew for each call. */
  attempt(candidate: Candidate, seed: number, isAfresh?: boolean): Promise<Findings>;
  /** The steps that the code takes as it stands. Undefined if that is beyond all reason. */
  measure(sample: Sample): Promise<number | undefined>;
}

// What other work costs, in steps.
const CALL = 500;
const CHARACTER = 8;
const BATCH = 30_000;
const COMPILED_CHARACTER = 120;
const STALL = 50_000_000;

/** Edited code may take this many times a case's steps, and some to spare. */
const SLACK = 8;
const SPARE_STEPS = 1500;
const STEPS_A_BATCH = 8_000_000;
/** Slower than any machine, so that the count of steps ends a loop before the time limit does. */
const STEPS_A_MS = 10_000;
const FEW_CALLS = 40;
const FEW_CANDIDATES = 4;
const MEASURED_STEPS = 20_000_000;

export const costOf = ({ sample, steps }: Pick<Case, 'sample' | 'steps'>): number =>
  steps + sample.calls.length * CALL + sample.size * CHARACTER;

function isPassed(task: Task, index: number, trial: Trial): boolean {
  if (index < task.checks.length) return !judgeTrial(task, task.checks[index], trial);
  const rule = task.rules[index - task.checks.length];
  return trial.outcomes.every(({ kind }) => kind === 'returned') && !judgeByRule(task, rule, trial);
}

let runs = 0;

/** Loads the lesson with these edits behind switches. It takes the sandbox from any trials before. */
export async function trialsOf(
  work: Work,
  { lesson, task, budget }: { lesson: string; task: Task; budget: Budget },
  edits: readonly SmallEdit[],
): Promise<Trials | undefined> {
  const { texts, count, switchOf } = switched(edits);
  for (const text of texts.values()) budget.left -= text.length * COMPILED_CHARACTER;
  const running = await monitored(work, lesson, texts, count);
  if (!running) return undefined;
  const { name: fn, returns } = task;

  const planOf = (candidate: Candidate, steps: number): Plan => ({
    fn,
    steps,
    run: ++runs,
    switches: candidate.flatMap((edit) => (switchOf.has(edit) ? [switchOf.get(edit)!] : [])),
  });

  const run: Session['run'] = async (batch) => {
    const outcomes = await running.run(batch);
    const characters = batch.calls.reduce<number>((sum, call) => sum + `${call}`.length, 0);
    budget.left -= BATCH + outcomes.length * CALL + characters * CHARACTER;
    budget.left -= outcomes.some(isStall) ? STALL : await running.steps();
    return outcomes;
  };

  /** What each candidate does on these calls of a case, as far as the budget reaches. */
  async function* outcomesOf(
    candidates: readonly Candidate[],
    each: Case,
    calls: readonly EncodedCall[],
  ): AsyncGenerator<[Candidate, Outcome[]]> {
    const { length } = calls;
    const steps = Math.ceil((SLACK * each.steps) / each.sample.calls.length) + SPARE_STEPS;
    const cost = (costOf(each) * length) / each.sample.calls.length;
    for (let next = 0; next < candidates.length && budget.left > 0;) {
      const some = candidates.slice(next, next + Math.ceil(STEPS_A_BATCH / cost));
      const all = await run({
        fn,
        returns,
        calls: some.flatMap((candidate) => planned(calls, planOf(candidate, steps))),
        cpuMs: 1000 + Math.ceil((SLACK * some.length * cost) / STEPS_A_MS),
        keepGoing: true,
      });
      // A candidate that stalls ends the batch, and the next batch starts after it.
      for (let i = 0; i < all.length; i += length)
        yield [candidates[next++], all.slice(i, i + length)];
    }
  }

  /** A test of chance makes hundreds of calls. Candidates that agree on a few count as one. */
  async function lookAlikes(candidates: readonly Candidate[], each: Case): Promise<Candidate[][]> {
    const { calls } = each.sample;
    if (calls.length < 3 * FEW_CALLS || candidates.length < FEW_CANDIDATES)
      return candidates.map((one) => [one]);
    const stride = Math.floor(calls.length / FEW_CALLS);
    const few = calls.filter((_, i) => i % stride === 0 || i === each.call);
    const seen = await Array.fromAsync(
      outcomesOf(
        candidates,
        each,
        few.map((call, i) => encodeCall(call, few[i - 1])),
      ),
    );
    const returning = seen.filter(
      ([, outcomes]) => !outcomes.some((outcome) => callTrouble(outcome, returns)),
    );
    const groups = Map.groupBy(returning, ([, outcomes]) => JSON.stringify(outcomes));
    return [...groups.values()].map((group) => group.map(([one]) => one));
  }

  return {
    async passes(candidates, each) {
      const { sample, index } = each;
      const groups = new Map(
        (await lookAlikes(candidates, each)).map((group) => [group[0], group]),
      );
      const grouped = new Set([...groups.values()].flat());
      const verdicts = new Map(
        budget.left > 0
          ? candidates.filter((one) => !grouped.has(one)).map((one) => [one, false])
          : [],
      );
      // Most edits give the same results as some other, and a judge may take long.
      const judged = new Map<string, boolean>();
      for await (const [first, outcomes] of outcomesOf([...groups.keys()], each, sample.encoded)) {
        const key = JSON.stringify(outcomes);
        if (!judged.has(key)) judged.set(key, isPassed(task, index, { sample, outcomes }));
        for (const one of groups.get(first)!) verdicts.set(one, judged.get(key)!);
      }
      return verdicts;
    },

    attempt(candidate, seed, isAfresh) {
      const session: Session = {
        kind: 'loaded',
        exports: [fn],
        run(batch) {
          const plan = planOf(candidate, batch.cpuMs * STEPS_A_MS);
          const calls = planned(batch.calls, isAfresh ? { ...plan, run: undefined } : plan);
          return run({ ...batch, calls, cpuMs: 3 * batch.cpuMs });
        },
      };
      return attempt(task, session, seed);
    },

    async measure({ encoded }) {
      const calls = planned(encoded, planOf([], MEASURED_STEPS));
      const outcomes = await running.run({ returns, calls, cpuMs: MEASURED_STEPS / STEPS_A_MS });
      const steps = await running.steps();
      return outcomes.some(isStall) || steps >= MEASURED_STEPS ? undefined : steps;
    },
  };
}
