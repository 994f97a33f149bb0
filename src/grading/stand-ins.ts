// An earlier lesson's mistake costs once: a task is graded on the student's own files, and with the
// reference standing in for the earlier lessons, and the better attempt counts.
import type { Findings } from './attempt';
import type { Check } from './check';
import { headingsOf, type Task } from './grader';

/** What is known of a lesson before it is graded. */
export interface Background {
  id: string;
  /** The earlier lessons that this one's file imports. */
  earlier: readonly string[];
  /** The lessons whose own code has hung so far. Grading adds to it. */
  hung: Set<string>;
  /**
   * If the earlier lessons are known to be right or wrong, stand-ins go first, as they are faster.
   * The student is told of them only in the second case.
   */
  earlierAre?: 'right' | 'wrong';
}

/** A task graded one way: on the student's own files, or with stand-ins. */
export interface Attempt {
  standIns: readonly string[];
  findings: Findings;
  stalled: boolean;
}

function merit(task: Task, { findings }: Pick<Attempt, 'findings'>): number {
  // A stepping stone has no points, so its checks are counted instead.
  const worth = headingsOf(task).map(({ maxScore }) => (task.steppingStone ? 1 : maxScore));
  return worth.reduce((sum, points, i) => sum + (findings[i] ? 0 : points), 0);
}

const isFlawless = ({ findings }: Attempt): boolean => findings.every((finding) => !finding);
const isUnwritten = ({ findings }: Attempt, id: string): boolean =>
  findings.every((finding) => finding?.status === 'todo' && finding.place?.file === `${id}.ts`);
const gist = ({ findings }: Attempt): string => findings.map((each) => each?.message).join();

type TryTask = (task: Task, standIns: readonly string[]) => Promise<Attempt>;

const costOf = ({ given }: Check): number => given[0].extraCpuMs ?? 0;

/**
 * Whether the student's own files are sure to lose as many points as `assisted` did. On top of a
 * wrong helper they can be very slow, so cheap checks go first, and only until that is sure.
 */
async function isUnbeaten(task: Task, assisted: Attempt, tryTask: TryTask): Promise<boolean> {
  const findings: Findings = task.checks.map(() => undefined);
  const isSure = (): boolean =>
    findings.every(Boolean) || merit(task, { findings }) <= merit(task, assisted);
  for (const [i, check] of [...task.checks.entries()].sort((a, b) => costOf(a[1]) - costOf(b[1]))) {
    if (isSure()) break;
    if (findings[i]) continue;
    // A check that passed with stand-ins is likely to pass again, so it only gets a glance.
    const given = assisted.findings[i] ? check.given : check.given.slice(0, 1);
    const own = await tryTask({ ...task, checks: [{ ...check, given }], rules: [] }, []);
    // No check is tried after a stall.
    findings.fill(own.findings[0], i, own.stalled ? undefined : i + 1);
  }
  return isSure();
}

/** The attempt that counts. `madeDifference` says whether to tell the student of the stand-ins. */
export async function bestAttempt(
  task: Task,
  { id, earlier, hung, earlierAre }: Background,
  tryTask: TryTask,
): Promise<Attempt & { madeDifference?: boolean }> {
  if (earlier.length === 0) return tryTask(task, []);

  // After a hang, stand-ins go first. That usually spares the wait for the same hang again.
  const earlierHung = earlier.some((lesson) => hung.has(lesson));
  let assisted = earlierHung || hung.has(id) ? await tryTask(task, earlier) : undefined;
  if (assisted && (assisted.stalled || (earlierHung && isFlawless(assisted)))) {
    return { ...assisted, madeDifference: !assisted.stalled };
  }

  if (earlierAre) {
    assisted ??= await tryTask(task, earlier);
    if (!isUnwritten(assisted, id) && (await isUnbeaten(task, assisted, tryTask))) {
      return { ...assisted, madeDifference: earlierAre === 'wrong' };
    }
  }

  const own = await tryTask(task, []);
  if (isFlawless(own) || isUnwritten(own, id)) return own;
  assisted ??= await tryTask(task, earlier);
  if (merit(task, own) > merit(task, assisted)) return own;
  if (own.stalled && !assisted.stalled) for (const lesson of earlier) hung.add(lesson);
  // A tie goes to the stand-ins, which leave only this lesson's mistakes to be explained.
  return { ...assisted, madeDifference: gist(own) !== gist(assisted) };
}
