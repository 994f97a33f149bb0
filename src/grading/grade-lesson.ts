import { attempt } from './attempt';
import { explainFindings, reportFindings } from './explain';
import { headingsOf, type Grader, type Task } from './grader';
import { impatient } from './impatient';
import { hasStalled } from './judge';
import { hasPassed, total, type CheckReport, type LessonReport } from './report';
import { bestAttempt, type Attempt, type Background } from './stand-ins';
import { isStall, type LoadFailure, type Session, type Submission } from './submission';
import { loadTrouble, missingExport, type Trouble } from './trouble';

/** Told the verdicts up to a hang at once, since each later function may hang in its turn. */
export type OnHang = (soFar: LessonReport) => void;

export interface LessonJob extends Background {
  grader: Grader;
  submission: Submission;
  seed: number;
  onHang?: OnHang;
  /** Called if no written function did better on the student's own earlier lessons. */
  onStoodIn?(): void;
}

/** The function at the root of `task`'s failure, if one that it builds on is wrong. */
function rootOf(task: Task, before: readonly CheckReport[]): string | undefined {
  const root = before.find(
    (check) => task.uses?.includes(check.function) && check.counterexample !== undefined,
  );
  return root && (root.followsFrom ?? root.function);
}

export async function gradeLesson(job: LessonJob): Promise<LessonReport> {
  const { id, grader, submission, seed, earlier, hung } = job;
  const loadFailures = new Map<boolean, LoadFailure>();
  let logs: string[] | undefined;
  let helped = false;
  let neededOwn = false;
  /** The functions that hang for a reason in this lesson's own file. */
  const hanging = new Set<string>();

  function isLikelyToHang({ name, uses = [] }: Task, standIns: readonly string[]): boolean {
    if ([name, ...uses].some((fn) => hanging.has(fn))) return true;
    return standIns.length === 0 && earlier.some((lesson) => hung.has(lesson));
  }

  async function open(standIns: readonly string[]): Promise<Session | LoadFailure> {
    const withStandIns = standIns.length > 0;
    const opened = loadFailures.get(withStandIns) ?? (await submission.open(id, standIns));
    if (opened.kind !== 'loaded') loadFailures.set(withStandIns, opened);
    logs ??= opened.logs;
    return opened;
  }

  async function tryTask(task: Task, standIns: readonly string[]): Promise<Attempt> {
    const opened = await open(standIns);
    const untried = (trouble: Trouble): Attempt => {
      return { standIns, findings: headingsOf(task).map(() => trouble), stalled: isStall(opened) };
    };
    if (opened.kind !== 'loaded') return untried(loadTrouble(id, opened));
    if (!opened.exports.includes(task.name)) {
      const spare = opened.exports.filter((name) => !grader.some((each) => each.name === name));
      const missing = missingExport(id, task.name, spare);
      return untried(task.steppingStone ? { ...missing, status: 'todo' } : missing);
    }
    const session = isLikelyToHang(task, standIns) ? impatient(opened) : opened;
    const findings = await attempt(task, session, seed);
    const stalled = findings.some(hasStalled);
    if (stalled && standIns.length === earlier.length) hanging.add(task.name);
    return { standIns, findings, stalled };
  }

  function reportOf(checks: CheckReport[]): LessonReport {
    return { id, ...total(checks), standIns: helped ? [...earlier] : [], logs, checks };
  }

  const checks: CheckReport[] = [];
  for (const task of grader) {
    const { findings, standIns, stalled, madeDifference } = await bestAttempt(task, job, tryTask);
    helped ||= madeDifference === true;
    neededOwn ||= standIns.length === 0 && findings.some((each) => each?.status !== 'todo');
    if (stalled) hung.add(id);
    const followsFrom = rootOf(task, checks);
    const reopen = async (): Promise<Session | undefined> => {
      const opened = await open(standIns);
      return opened.kind === 'loaded' ? opened : undefined;
    };
    // What a function does on top of a wrong helper says little about its own mistakes.
    const reports = followsFrom
      ? await reportFindings(task, findings)
      : await explainFindings(task, findings, reopen);
    for (const report of reports) {
      const follows = followsFrom && !hasPassed(report) && report.status !== 'todo';
      checks.push(follows ? { ...report, followsFrom } : report);
    }
    if (stalled && task !== grader.at(-1)) job.onHang?.(reportOf([...checks]));
  }
  if (!neededOwn) job.onStoodIn?.();
  return reportOf(checks);
}
