import { explainFindings, reportFindings } from '../explain/explain';
import { attempt, type Extent } from '../grading/attempt';
import { type LoadFailure, type Session, type Submission } from '../grading/calls/submission';
import { headingsOf, type Grader, type Task } from '../grading/checks/grader';
import { hasStalled } from '../grading/judge';
import { hasPassed, total, type CheckReport, type LessonReport } from '../grading/report';
import { bestAttempt, type Attempt } from '../grading/stand-ins';
import { loadTrouble, missingExport, type Trouble } from '../grading/trouble';

/** Told the verdicts up to a hang at once, since each later function may hang in its turn. */
export type OnHang = (soFar: LessonReport) => void;

export interface LessonJob {
  id: string;
  grader: Grader;
  submission: Submission;
  seed: number;
  /** The earlier lessons that this one's file imports. */
  earlier: readonly string[];
  onHang?: OnHang;
}

/** The function at the root of `task`'s failure, if one that it builds on is wrong. */
function rootOf(task: Task, before: readonly CheckReport[]): string | undefined {
  const root = before.find(
    (check) => task.uses?.includes(check.function) && check.counterexample !== undefined,
  );
  return root && (root.followsFrom ?? root.function);
}

export async function gradeLesson(job: LessonJob): Promise<LessonReport> {
  const { id, grader, submission, seed, earlier } = job;
  const loadFailures = new Map<boolean, LoadFailure>();
  let logs: string[] | undefined;
  let helped: boolean = false;
  /** For each task, what the first call that printed anything printed. */
  const printed = new Map<Task, string[] | undefined>();

  async function open(standIns: readonly string[]): Promise<Session | LoadFailure> {
    const withStandIns = standIns.length > 0;
    const opened = loadFailures.get(withStandIns) ?? (await submission.open(id, standIns));
    if (opened.kind !== 'loaded') loadFailures.set(withStandIns, opened);
    logs ??= opened.logs;
    return opened;
  }

  async function tryTask(
    task: Task,
    standIns: readonly string[],
    extent?: Extent,
  ): Promise<Attempt> {
    const opened = await open(standIns);
    const untried = (trouble: Trouble): Attempt => ({
      standIns,
      findings: headingsOf(task).map(() => trouble),
    });
    if (opened.kind !== 'loaded') return untried(loadTrouble(id, opened));
    if (!opened.exports.includes(task.name)) {
      const spare = opened.exports.filter((name) => !grader.some((each) => each.name === name));
      const missing = missingExport(id, task.name, spare);
      return untried(task.steppingStone ? { ...missing, status: 'todo' } : missing);
    }
    const run: Session['run'] = async (batch) => {
      const outcomes = await opened.run(batch);
      printed.set(task, printed.get(task) ?? outcomes.find((outcome) => outcome.logs)?.logs);
      return outcomes;
    };
    return { standIns, findings: await attempt(task, { ...opened, run }, seed, extent) };
  }

  function reportOf(checks: CheckReport[]): LessonReport {
    return { id, ...total(checks), standIns: helped ? [...earlier] : [], logs, checks };
  }

  const checks: CheckReport[] = [];
  for (const task of grader) {
    const setting = { lesson: id, earlier, wasHelped: helped, seed };
    const best = await bestAttempt(task, setting, (...way) => tryTask(task, ...way));
    const { findings, standIns } = best;
    // What a student sees at home must not depend on checks that they do not have.
    helped ||= best.madeDifference === true && !task.isHidden;
    const followsFrom = rootOf(task, checks);
    const reopen = async (): Promise<Session | undefined> => {
      const opened = await open(standIns);
      return opened.kind === 'loaded' ? opened : undefined;
    };
    // What a function does on top of a wrong helper says little about its own mistakes.
    const reports = followsFrom
      ? await reportFindings(task, findings)
      : await explainFindings(task, findings, reopen);
    // A hidden check's inputs must not show.
    if (reports.every(hasPassed) && !task.isHidden && printed.get(task)) {
      reports[0] = { ...reports[0], logs: printed.get(task) };
    }
    for (const report of reports) {
      const follows = followsFrom && !hasPassed(report) && report.status !== 'todo';
      checks.push(follows ? { ...report, followsFrom } : report);
    }
    if (findings.some(hasStalled) && task !== grader.at(-1)) job.onHang?.(reportOf([...checks]));
  }
  return reportOf(checks);
}
