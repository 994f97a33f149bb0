import { attempt, hasStalled, type Findings } from './attempt';
import { explainFindings, reportFindings } from './explain';
import { headingsOf, type Grader, type Task } from './grader';
import { hasPassed, total, type CheckReport, type LessonReport } from './report';
import { isStall, type LoadFailure, type Session, type Submission } from './submission';
import { loadTrouble, missingExport, type Trouble } from './trouble';

export interface LessonJob {
  id: string;
  grader: Grader;
  submission: Submission;
  seed: number;
  /** The earlier lessons that this one's file imports. */
  earlier: readonly string[];
  /** The lessons whose own code has hung so far. Grading adds to it. */
  hung: Set<string>;
  /** Try stand-ins first: a loop that never converges makes all that is built on it slow. */
  distrusts?: boolean;
}

/** A task graded one way: on the student's own files, or with stand-ins. */
interface Attempt {
  standIns: readonly string[];
  findings: Findings;
  stalled: boolean;
}

function merit(task: Task, { findings }: Attempt): number {
  // A stepping stone has no points, so its checks are counted instead.
  const worth = headingsOf(task).map(({ maxScore }) => (task.steppingStone ? 1 : maxScore));
  return worth.reduce((sum, points, i) => sum + (findings[i] ? 0 : points), 0);
}

const isFlawless = ({ findings }: Attempt): boolean => findings.every((finding) => !finding);
const gist = ({ findings }: Attempt): string => findings.map((each) => each?.message).join();

/** The function at the root of `task`'s failure, if one that it builds on is wrong. */
function rootOf(task: Task, before: readonly CheckReport[]): string | undefined {
  const root = before.find(
    (check) => task.uses?.includes(check.function) && check.counterexample !== undefined,
  );
  return root && (root.followsFrom ?? root.function);
}

export async function gradeLesson(job: LessonJob): Promise<LessonReport> {
  const { id, grader, submission, seed, earlier, hung, distrusts } = job;
  const loadFailures = new Map<boolean, LoadFailure>();
  let logs: string[] | undefined;
  let helped = false;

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
    const findings = await attempt(task, opened, seed);
    return { standIns, findings, stalled: findings.some(hasStalled) };
  }

  /** The student's own files can only do better on a check that failed with stand-ins. */
  async function isUnbeaten(task: Task, { findings }: Attempt): Promise<boolean> {
    if (findings.slice(task.checks.length).some(Boolean)) return false;
    const checks = task.checks.filter((_, i) => findings[i]);
    if (checks.length === 0) return true;
    return (await tryTask({ ...task, checks, rules: [] }, [])).findings.every(Boolean);
  }

  /** An earlier lesson's mistake costs once: the better of the two ways counts. */
  async function bestAttempt(task: Task): Promise<Attempt> {
    if (earlier.length === 0) return tryTask(task, []);

    // After a hang, stand-ins go first. That usually spares the wait for the same hang again.
    const earlierHung = earlier.some((lesson) => hung.has(lesson));
    let assisted = earlierHung || hung.has(id) ? await tryTask(task, earlier) : undefined;
    if (assisted && (assisted.stalled || (earlierHung && isFlawless(assisted)))) {
      helped ||= !assisted.stalled;
      return assisted;
    }

    if (distrusts) {
      assisted ??= await tryTask(task, earlier);
      if (await isUnbeaten(task, assisted)) {
        helped = true;
        return assisted;
      }
    }

    const own = await tryTask(task, []);
    const unwritten = own.findings.every(
      (finding) => finding?.status === 'todo' && finding.place?.file === `${id}.ts`,
    );
    if (isFlawless(own) || unwritten) return own;
    assisted ??= await tryTask(task, earlier);
    if (merit(task, own) > merit(task, assisted)) return own;
    // A tie goes to the stand-ins, which leave only this lesson's mistakes to be explained.
    helped ||= gist(own) !== gist(assisted);
    if (own.stalled && !assisted.stalled) for (const lesson of earlier) hung.add(lesson);
    return assisted;
  }

  const checks: CheckReport[] = [];
  for (const task of grader) {
    const { findings, standIns, stalled } = await bestAttempt(task);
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
  }
  return { id, ...total(checks), standIns: helped ? [...earlier] : [], logs, checks };
}
