import type { Check, Failure, Source, Verdict } from './check';
import type { Task } from './grader';
import { NOT_COUNTED, NOT_TRIED } from './report';
import type { Rule } from './rules';
import { runAhead } from './run-ahead';
import { resultsOf, runSamples, samplesOf, type Sample, type Trial } from './samples';
import { isStall, type Session } from './submission';
import { callTrouble, type Trouble } from './trouble';

/** Why a check did not pass, with the trial that showed it if there was one. */
export interface Finding extends Trouble, Failure {
  evidence?: { trial: Trial; source: Source<unknown> };
}

/** One finding for each check and then each rule of a task: undefined where it passed. */
export type Findings = (Finding | undefined)[];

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
function judgeOnce(task: Task, check: Check, trial: Trial): Finding | undefined {
  if (!passedBySample.has(trial.sample)) passedBySample.set(trial.sample, new Set());
  const passed = passedBySample.get(trial.sample)!;
  const answer = JSON.stringify(trial.outcomes);
  if (passed.has(answer)) return undefined;
  const finding = judgeTrial(task, check, trial);
  if (!finding && passed.size < MOST_REMEMBERED) passed.add(answer);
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

/** Runs all of a task's checks. This alone decides the score; explaining comes afterwards. */
export async function attempt(task: Task, session: Session, seed: number): Promise<Findings> {
  const broken: Findings = task.rules.map(() => undefined);

  const samplesFor = (check: Check, source: Source<unknown>): Sample[] =>
    samplesOf(check, source, `${seed}/${check.id}`);
  let ahead: Map<Sample[], Trial[]> | undefined;

  /** The quick sources that follow the first one of `check`. */
  function quickAfter(check: Check): Sample[][] {
    return task.checks
      .slice(task.checks.indexOf(check))
      .flatMap((each) => each.given.map((source) => ({ each, source })))
      .slice(1)
      .filter(({ source }) => !source.extraCpuMs)
      .map(({ each, source }) => samplesFor(each, source.screen ?? source));
  }

  async function trySource(check: Check, source: Source<unknown>): Promise<Finding | undefined> {
    if (source.screen) {
      const doubt = await trySource(check, source.screen);
      if (!doubt || hasStalled(doubt)) return doubt;
    }
    const samples = samplesFor(check, source);
    for (const trial of ahead?.get(samples) ?? (await runSamples(session, task, source, samples))) {
      const withEvidence = (finding: Finding | undefined): Finding | undefined =>
        finding && { ...finding, evidence: { trial, source } };
      for (const [i, rule] of task.rules.entries()) {
        broken[i] ??= withEvidence(judgeByRule(task, rule, trial));
      }
      const finding = withEvidence(judgeOnce(task, check, trial));
      if (finding) return finding;
    }
    return undefined;
  }

  async function run(check: Check): Promise<Finding | undefined> {
    for (const source of check.given) {
      const finding = await trySource(check, source);
      if (finding) return finding;
      // Code that has passed one source is likely to get through the others.
      ahead ??= await runAhead(session, task, quickAfter(check));
    }
    return undefined;
  }

  const findings: Findings = [];
  let skipped: Finding | undefined;
  for (const check of task.checks) {
    const finding = skipped ?? (await run(check));
    findings.push(finding);
    if (finding && hasStalled(finding)) {
      skipped = { status: finding.status, message: NOT_TRIED };
    }
  }

  // Code that does nothing breaks no rule, and must not earn points for that.
  const first = findings.includes(undefined) ? undefined : findings[0];
  const unearned: Finding | undefined = first && {
    status: first.status,
    message: first.status === 'todo' ? first.message : NOT_COUNTED,
  };
  return [...findings, ...broken.map((finding) => finding ?? unearned)];
}
