// An earlier lesson's mistake costs once: a task is graded on the student's own files, and with the
// reference standing in for the earlier lessons, and the better attempt counts.
import type { Findings } from './attempt';
import { headingsOf, type Task } from './checks/grader';

/** A task graded one way: on the student's own files, or with stand-ins. */
export interface Attempt {
  standIns: readonly string[];
  findings: Findings;
}

/** Where a task stands in the course. */
export interface Setting {
  lesson: string;
  /** The earlier lessons that this one's file imports. */
  earlier: readonly string[];
  /** Whether stand-ins have already made a difference in this lesson. */
  wasHelped: boolean;
}

function merit(task: Task, { findings }: Attempt): number {
  // A stepping stone has no points, so its checks are counted instead.
  const worth = headingsOf(task).map(({ maxScore }) => (task.steppingStone ? 1 : maxScore));
  return worth.reduce((sum, points, i) => sum + (findings[i] ? 0 : points), 0);
}

const isFlawless = ({ findings }: Attempt): boolean => findings.every((finding) => !finding);
const isUnwritten = ({ findings }: Attempt, lesson: string): boolean =>
  findings.every((finding) => finding?.status === 'todo' && finding.place?.file === `${lesson}.ts`);
const messagesOf = ({ findings }: Attempt): string => findings.map((each) => each?.message).join();

/** The attempt that counts. `madeDifference` says whether to tell the student of the stand-ins. */
export async function bestAttempt(
  task: Task,
  { lesson, earlier, wasHelped }: Setting,
  tryWith: (standIns: readonly string[]) => Promise<Attempt>,
): Promise<Attempt & { madeDifference?: boolean }> {
  // Nothing beats a flawless attempt, so this spares a second wait for an earlier lesson's hang.
  let assisted = wasHelped ? await tryWith(earlier) : undefined;
  if (assisted && isFlawless(assisted)) return assisted;

  const own = await tryWith([]);
  if (earlier.length === 0 || isFlawless(own) || isUnwritten(own, lesson)) return own;
  assisted ??= await tryWith(earlier);
  if (merit(task, own) > merit(task, assisted)) return own;
  // A tie goes to the stand-ins, which leave only this lesson's mistakes to be explained.
  return { ...assisted, madeDifference: messagesOf(own) !== messagesOf(assisted) };
}
