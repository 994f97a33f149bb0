import type { Check, Failure, Source, Verdict } from './check';
import type { Task } from './grader';
import type { Rule } from './rules';
import { resultsOf, type Sample, type Trial } from './samples';
import { isStall } from './submission';
import { callTrouble, type Trouble } from './trouble';

/** Why a check did not pass, with the trial that showed it if there was one. */
export interface Finding extends Trouble, Failure {
  evidence?: { trial: Trial; source: Source<unknown> };
}

const JUDGE_THREW = 'The result does not fit the input: look at its lengths and indices.';

export function judgeTrial(task: Task, check: Check, trial: Trial): Finding | undefined {
  for (const [call, outcome] of trial.outcomes.entries()) {
    const trouble = callTrouble(outcome, task.returns);
    if (trouble) return { ...trouble, call };
  }
  let verdict: Verdict;
  try {
    verdict = check.judge(resultsOf(trial), trial.sample.drawn.value, trial.outcomes);
  } catch {
    // Judges are proved on right answers, so only a wrong one can trip them.
    verdict = { message: JUDGE_THREW };
  }
  return verdict && { ...verdict, status: 'failed' };
}

const MOST_REMEMBERED = 8;
const passedBySample = new WeakMap<Sample, Set<string>>();

/** `judgeTrial`, but right answers are few and come again and again, so they are remembered. */
export function judgeOnce(task: Task, check: Check, trial: Trial): Finding | undefined {
  if (!passedBySample.has(trial.sample)) passedBySample.set(trial.sample, new Set());
  const passed = passedBySample.get(trial.sample)!;
  const answer = JSON.stringify(trial.outcomes);
  if (passed.has(answer)) return undefined;
  const finding = judgeTrial(task, check, trial);
  // What a student prints is theirs alone, and would only take up room.
  const isWorthKeeping = !finding && !trial.outcomes.some(({ logs }) => logs);
  if (isWorthKeeping && passed.size < MOST_REMEMBERED) passed.add(answer);
  return finding;
}

export function judgeByRule(task: Task, rule: Rule, trial: Trial): Finding | undefined {
  for (const [call, outcome] of trial.outcomes.entries()) {
    const verdict = rule.judge(outcome, trial.sample.calls[call], task.parameters);
    if (verdict) return { ...verdict, status: 'failed', call };
  }
  return undefined;
}

export const hasStalled = (finding: Finding | undefined): boolean =>
  finding?.evidence?.trial.outcomes.some(isStall) ?? false;
