// An earlier lesson's mistake costs once: a task is graded on the student's own files, and with the
// reference standing in for the earlier lessons, and the better attempt counts.
import type { Findings } from './attempt';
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

function merit(task: Task, { findings }: Attempt): number {
  // A stepping stone has no points, so its checks are counted instead.
  const worth = headingsOf(task).map(({ maxScore }) => (task.steppingStone ? 1 : maxScore));
  return worth.reduce((sum, points, i) => sum + (findings[i] ? 0 : points), 0);
}

const isFlawless = ({ findings }: Attempt): boolean => findings.every((finding) => !finding);
const gist = ({ findings }: Attempt): string => findings.map((each) => each?.message).join();

type TryTask = (task: Task, standIns: readonly string[]) => Promise<Attempt>;

/** The student's own files can only do better on a check that failed with stand-ins. */
async function isUnbeaten(task: Task, { findings }: Attempt, tryTask: TryTask): Promise<boolean> {
  if (findings.slice(task.checks.length).some(Boolean)) return false;
  const checks = task.checks.filter((_, i) => findings[i]);
  if (checks.length === 0) return true;
  return (await tryTask({ ...task, checks, rules: [] }, [])).findings.every(Boolean);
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
    if (await isUnbeaten(task, assisted, tryTask))
      return { ...assisted, madeDifference: earlierAre === 'wrong' };
  }

  const own = await tryTask(task, []);
  const unwritten = own.findings.every(
    (finding) => finding?.status === 'todo' && finding.place?.file === `${id}.ts`,
  );
  if (isFlawless(own) || unwritten) return own;
  assisted ??= await tryTask(task, earlier);
  if (merit(task, own) > merit(task, assisted)) return own;
  if (own.stalled && !assisted.stalled) for (const lesson of earlier) hung.add(lesson);
  // A tie goes to the stand-ins, which leave only this lesson's mistakes to be explained.
  return { ...assisted, madeDifference: gist(own) !== gist(assisted) };
}
