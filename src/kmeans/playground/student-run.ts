import * as solution from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { lessonOf } from '../../course/course';
import { askStudent, NoAnswer } from '../../grading/calls/ask';
import { describeCalls } from '../../grading/calls/call';
import type { Submission } from '../../grading/calls/submission';
import { isAlike } from '../../grading/values/compare';
import { builtIn } from '../course';
import { stepsOf, withoutIdleEnd, type Run } from './run';

const student = describeCalls(solution);

const MOST_UPDATES = 300;
const MOST_CENTROIDS = 50;
const CPU_MS = 2000;

function drawable(fn: string, centroids: readonly Point[]): readonly Point[] {
  const isPlace = (row: Point): boolean =>
    row.length === 2 && row.every((x) => Math.abs(x) < 1e100);
  if (centroids.length > 0 && centroids.length <= MOST_CENTROIDS && centroids.every(isPlace))
    return centroids;
  throw new NoAnswer(`${fn}: the centroids cannot be drawn. There must be k, with 2 numbers each.`);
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
    if (run.history.length === 0) throw new NoAnswer('lloyd: the history is empty.');
    const recorded = withoutIdleEnd(run.history).slice(0, MOST_UPDATES + 1);
    history = recorded.map((centroids) => drawable('lloyd', centroids));
    if (!isAlike(run.centroids, history.at(-1))) history.push(drawable('lloyd', run.centroids));
    while (labels.length < history.length - 1) await assignNext();
    addLabels('lloyd', run.labels);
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
  return { steps: stepsOf(points, history, labels), remark: remark ?? undefined };
}
