import * as solution from '../../../solutions/lloyd';
import type { LloydRun, Point } from '../../../solutions/types';
import { lessonOf } from '../../course/course';
import { askStudent, NoAnswer } from '../../grading/calls/ask';
import { describeCalls } from '../../grading/calls/call';
import type { Submission } from '../../grading/calls/submission';
import { isAlike } from '../../grading/values/compare';
import { builtIn } from '../course';
import { stepsOf, withoutIdleEnd, type Run } from './run';
import { isPlace } from './setup';

const student = describeCalls(solution);

const MOST_UPDATES = 300;
const MOST_CENTROIDS = 50;
const CPU_MS = 2000;

function drawable(fn: string, centroids: readonly Point[]): readonly Point[] {
  if (centroids.length > 0 && centroids.length <= MOST_CENTROIDS && centroids.every(isPlace))
    return centroids;
  throw new NoAnswer(`${fn}: the centroids cannot be drawn. There must be k, with 2 numbers each.`);
}

/** What keeps a `history` from being the record of its run. */
function historyFault(
  points: readonly Point[],
  initial: readonly Point[],
  run: LloydRun,
): string | undefined {
  const history = withoutIdleEnd(run.history);
  if (history.length === 0) return 'it is empty';
  if (!isAlike(history[0], initial)) return 'its first entry is not `initial`';
  if (!isAlike(history.at(-1), run.centroids))
    return 'its last entry is not the `centroids` that you return';
  if (history.length > MOST_UPDATES + 1) return `it records more than ${MOST_UPDATES} updates`;

  const right = withoutIdleEnd(solution.lloyd(points, initial).history);
  const isOnRightPath =
    isAlike(run.centroids, right.at(-1)) &&
    history.every((entry) => right.some((each) => isAlike(entry, each)));
  return isOnRightPath && !isAlike(history, right) ? 'it skips or repeats an update' : undefined;
}

function remarkOn(error: unknown): string {
  if (error instanceof NoAnswer) return error.message;
  throw error;
}

/** The student's `lloyd`, step by step. Until that answers, their two moves are taken in turn. */
export async function studentRun(
  submission: Submission,
  points: readonly Point[],
  initial: readonly Point[],
): Promise<Run> {
  const ungraded = { id: 'lloyd', standIns: [], checks: [] };
  const ask = askStudent(submission, await lessonOf(builtIn, 'lloyd').grader(), ungraded, CPU_MS);
  let history = [initial];
  const labels: number[][] = [];
  let converged: boolean | undefined;

  function addLabels(fn: string, given: number[]): void {
    const centroids = history[labels.length];
    if (given.length !== points.length || !given.every((label) => label in centroids)) {
      throw new NoAnswer(`${fn}: there must be one label a point, each the index of a centroid.`);
    }
    labels.push(given);
  }
  const assignNext = async (): Promise<void> =>
    addLabels('assign', await ask(student.assign(points, history[labels.length])));

  async function followLoop(): Promise<void> {
    const run = await ask(student.lloyd(points, initial));
    drawable('lloyd', run.centroids);
    const fault = historyFault(points, initial, run);
    if (fault) throw new NoAnswer(`lloyd: the \`history\` is wrong: ${fault}.`);
    history = withoutIdleEnd(run.history).map((centroids) => drawable('lloyd', centroids));
    while (labels.length < history.length - 1) await assignNext();
    addLabels('lloyd', run.labels);
    converged = run.converged;
  }

  async function takeTurns(): Promise<void> {
    [history, labels.length] = [[initial], 0];
    await assignNext();
    while (history.length <= MOST_UPDATES) {
      const next = await ask(student.updateCentroids(points, labels.at(-1)!, history.at(-1)!));
      if (isAlike(next, history.at(-1))) return;
      history.push(drawable('updateCentroids', next));
      await assignNext();
    }
  }

  let remark = await followLoop().catch(remarkOn);
  if (remark) {
    const instead = `${remark} So your \`assign\` and \`updateCentroids\` take turns here.`;
    remark = (await takeTurns().catch(remarkOn)) ?? instead;
  }
  return { steps: stepsOf(points, history, labels), converged, remark: remark ?? undefined };
}
