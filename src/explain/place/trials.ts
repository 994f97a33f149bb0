// Runs edited copies of a student's function on a task's inputs, within a budget.
import { attempt, type Findings } from '../../grading/attempt';
import { isStall, type Session } from '../../grading/calls/submission';
import type { Source } from '../../grading/checks/check';
import type { Task } from '../../grading/checks/grader';
import { judgeByRule, judgeTrial } from '../../grading/judge';
import type { Sample, Trial } from '../../grading/samples';
import type { SmallEdit } from '../edits/edit';
import { monitored, planned, programOf, type Work } from '../monitor/monitored';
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
  const program = programOf(work, lesson, texts);
  const running = program && (await monitored(work, program, count));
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

  return {
    async passes(candidates, each) {
      const { sample, index } = each;
      const { length } = sample.calls;
      const steps = Math.ceil((SLACK * each.steps) / length) + SPARE_STEPS;
      const size = Math.ceil(STEPS_A_BATCH / costOf(each));
      const verdicts = new Map<Candidate, boolean>();
      // Most edits give the same results as some other, and a judge may take long.
      const judged = new Map<string, boolean>();
      while (verdicts.size < candidates.length && budget.left > 0) {
        const some = candidates.slice(verdicts.size, verdicts.size + size);
        const calls = some.flatMap((candidate) =>
          planned(sample.encoded, planOf(candidate, steps)),
        );
        const cpuMs = 1000 + Math.ceil((some.length * costOf(each)) / STEPS_A_MS);
        const all = await run({ fn, returns, calls, cpuMs, keepGoing: true });
        for (const [i, candidate] of some.slice(0, Math.ceil(all.length / length)).entries()) {
          const outcomes = all.slice(i * length, (i + 1) * length);
          const key = JSON.stringify(outcomes);
          if (!judged.has(key)) judged.set(key, isPassed(task, index, { sample, outcomes }));
          verdicts.set(candidate, judged.get(key)!);
        }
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
