// An earlier lesson's mistake costs once: a task is graded with the reference standing in for the
// earlier lessons, and on the student's own files, and the better attempt counts.
import type { Extent, Findings } from './attempt';
import { headingsOf, type Task } from './checks/grader';
import { samplesOfCheck } from './samples';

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
  seed: number;
}

function merit(task: Task, { findings }: Attempt): number {
  // A stepping stone has no points, so its checks are counted instead.
  const worth = headingsOf(task).map(({ maxScore }) => (task.steppingStone ? 1 : maxScore));
  return worth.reduce((sum, points, i) => sum + (findings[i] ? 0 : points), 0);
}

const isFlawless = ({ findings }: Attempt): boolean => findings.every((finding) => !finding);
const isUnwritten = ({ findings }: Attempt, lesson: string): boolean =>
  findings.every((finding) => finding?.status === 'todo' && finding.place?.file === `${lesson}.ts`);

/** A bad argument makes the student's own earlier function throw as the reference does, in other words. */
function tellsApart(own: Attempt, assisted: Attempt): boolean {
  return assisted.findings.some((finding, i) => {
    const [ours, theirs] = [finding, own.findings[i]].map(
      (each) => each?.evidence?.trial.outcomes[each.call ?? 0],
    );
    const isBadArgument =
      ours?.kind === 'threw' &&
      ours.inStandIn &&
      theirs?.kind === 'threw' &&
      theirs.name === ours.name;
    return !isBadArgument && finding?.message !== own.findings[i]?.message;
  });
}

const MOST_CALLS_IN_BRIEF = 100;

/**
 * On top of a wrong helper, a student's code can be a hundred times slower. So their own files get
 * all of a check only where they could win it back, and elsewhere just its first, small inputs.
 */
function inBrief({ checks }: Task, { findings }: Attempt, seed: number): Extent {
  return (check) => {
    if (findings[checks.indexOf(check)]) return check.given;
    const [first] = check.given;
    const calls = samplesOfCheck(check, first, seed).flatMap((sample) => sample.calls);
    const isSmall = !first.extraCpuMs && calls.length <= MOST_CALLS_IN_BRIEF;
    return isSmall || check === checks[0] ? [first] : [];
  };
}

/** The attempt that counts. `madeDifference` says whether to tell the student of the stand-ins. */
export async function bestAttempt(
  task: Task,
  { lesson, earlier, wasHelped, seed }: Setting,
  tryWith: (standIns: readonly string[], extent?: Extent) => Promise<Attempt>,
): Promise<Attempt & { madeDifference?: boolean }> {
  const assisted = await tryWith(earlier);
  if (earlier.length === 0 || isUnwritten(assisted, lesson)) return assisted;
  // Nothing beats it, and the student will be told of the stand-ins anyway.
  if (wasHelped && isFlawless(assisted)) return assisted;

  let own = await tryWith([], inBrief(task, assisted, seed));
  if (assisted.findings.some((finding, i) => finding && !own.findings[i])) {
    own = await tryWith([]);
    if (merit(task, own) > merit(task, assisted)) return own;
  }
  // A tie goes to the stand-ins, which leave only this lesson's mistakes to be explained.
  return { ...assisted, madeDifference: tellsApart(own, assisted) };
}
