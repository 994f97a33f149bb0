import { inertia } from '../../../solutions/inertia';
import { assign, updateCentroids } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { counted } from '../../figures/format';
import { seeded } from '../../grading/calls/call';
import type { Session, Submission } from '../../grading/calls/submission';
import { callTrouble, loadTrouble, missingExport } from '../../grading/trouble';
import type { Shape } from '../../grading/values/shape';
import type { Engine, Fit } from './engine';

const LESSON_OF = { kMeans: 'seeding', lloyd: 'lloyd' };
type Name = keyof typeof LESSON_OF;

const FIT: Shape = { centroids: [['number']], labels: ['number'] };

/** Enough for a run of 300 steps at 100 ns a coordinate, where plain loops take about 2 ns. */
const cpuMsFor = (points: readonly Point[], k: number, runs: number): number =>
  2000 + runs * 300 * points.length * k * (points[0].length + 2) * 1e-4;

/** A run that ended at its cap of steps is this close to rest. */
const UNSETTLED = 1e-3;

export class StudentCodeError extends Error {
  constructor(fn: Name, problem: string) {
    super(`Your ${fn} could not cluster this table. ${problem}`);
  }
}

/** The student's own `kMeans` and `lloyd`. A result is used only if it is a k-means result. */
export function studentEngine(submission: Submission): Engine {
  const sessions = new Map<Name, Session>();

  async function open(fn: Name): Promise<Session> {
    const lesson = LESSON_OF[fn];
    const session = sessions.get(fn) ?? (await submission.open(lesson, []));
    if (session.kind !== 'loaded') {
      throw new StudentCodeError(fn, loadTrouble(lesson, session).message);
    }
    if (!session.exports.includes(fn)) {
      throw new StudentCodeError(fn, missingExport(lesson, fn, []).message);
    }
    sessions.set(fn, session);
    return session;
  }

  async function call(
    fn: Name,
    args: [readonly Point[], ...unknown[]],
    k: number,
    runs: number,
  ): Promise<Fit> {
    const [points] = args;
    const calls = [JSON.stringify(args)];
    const session = await open(fn);
    const [outcome] = await session.run({
      fn,
      returns: FIT,
      calls,
      cpuMs: cpuMsFor(points, k, runs),
    });
    const fit = (outcome as { value: Fit }).value;
    const problem = callTrouble(outcome, FIT)?.message ?? flawOf(fit, points, k);
    if (problem) throw new StudentCodeError(fn, problem);
    return fit;
  }

  return {
    kMeans: (points, k, seed, restarts) =>
      call('kMeans', [points, k, seeded(seed), restarts], k, restarts),
    lloyd: (points, initial) => call('lloyd', [points, initial], initial.length, 1),
  };
}

function flawOf(
  { centroids, labels }: Fit,
  points: readonly Point[],
  k: number,
): string | undefined {
  const width = points[0].length;
  if (centroids.length !== k || centroids.some(({ length }) => length !== width)) {
    return `It did not return ${counted(k, 'centroid')} of ${counted(width, 'number')} each.`;
  }
  if (labels.length !== points.length || !labels.every((label) => label in centroids)) {
    return 'It did not give each point the index of a centroid as its label.';
  }
  const cost = inertia(points, labels, centroids);
  const rounding =
    1e-20 *
    inertia(
      points,
      labels,
      centroids.map((row) => row.map(() => 0)),
    );
  const beats = (other: number, margin: number): boolean => other * (1 + margin) + rounding < cost;
  if (beats(inertia(points, assign(points, centroids), centroids), 1e-9)) {
    return 'Some points are not labelled with their nearest centroid.';
  }
  if (beats(inertia(points, labels, updateCentroids(points, labels, centroids)), UNSETTLED)) {
    return 'Its centroids are not the means of their clusters.';
  }
  if (cost > rounding && new Set(centroids.map(String)).size < k) {
    return 'Two of its centroids are the same point.';
  }
  return undefined;
}
