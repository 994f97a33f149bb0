import type { Session } from './calls/submission';
import type { Check, Source } from './checks/check';
import type { Task } from './checks/grader';
import { hasStalled, judgeByRule, judgeTrial, type Finding } from './judge';
import { NOT_COUNTED, NOT_TRIED } from './report';
import { runSamples, samplesOfCheck } from './samples';

/** One finding for each check and then each rule of a task: undefined where it passed. */
export type Findings = (Finding | undefined)[];

/** Which of a check's sources to try. */
export type Extent = (check: Check) => readonly Source<unknown>[];

/** Runs a task's checks. This alone decides the score; explaining comes afterwards. */
export async function attempt(
  task: Task,
  session: Session,
  seed: number,
  extent: Extent = ({ given }) => given,
): Promise<Findings> {
  const broken: Findings = task.rules.map(() => undefined);

  async function trySource(check: Check, source: Source<unknown>): Promise<Finding | undefined> {
    const samples = samplesOfCheck(check, source, seed);
    for (const trial of await runSamples(session, task, source, samples)) {
      const withEvidence = (finding: Finding | undefined): Finding | undefined =>
        finding && { ...finding, evidence: { trial, source } };
      for (const [i, rule] of task.rules.entries()) {
        broken[i] ??= withEvidence(judgeByRule(task, rule, trial));
      }
      const finding = withEvidence(judgeTrial(task, check, trial));
      if (finding) return finding;
    }
    return undefined;
  }

  async function run(check: Check): Promise<Finding | undefined> {
    for (const source of extent(check)) {
      const finding = await trySource(check, source);
      if (finding) return finding;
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
