import { isStall } from './calls/submission';
import type { Check, Failure, Source } from './checks/check';
import type { Task } from './checks/grader';
import type { Rule } from './checks/rules';
import { resultsOf, type Trial } from './samples';
import { callTrouble, type Trouble } from './trouble';

/** Why a check did not pass, with the trial that showed it if there was one. */
export interface Finding extends Trouble, Failure {
  /** The call goes wrong only when it is made a second time. */
  isRepeat?: boolean;
  evidence?: { trial: Trial; source: Source<unknown> };
}

/** A judge that throws is at fault itself, so that ends the grading and costs nobody a point. */
export function judgeTrial(task: Task, check: Check, trial: Trial): Finding | undefined {
  for (const [call, outcome] of trial.outcomes.entries()) {
    const trouble = callTrouble(outcome, task.returns);
    if (trouble) return { ...trouble, call };
  }
  const verdict = check.judge(resultsOf(trial), trial.sample.drawn.value, trial.outcomes);
  return verdict && { ...verdict, status: 'failed' };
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
