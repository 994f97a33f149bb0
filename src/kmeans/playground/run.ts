import { inertia } from '../../../solutions/inertia';
import { assign, lloyd } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { isAlike } from '../../grading/values/compare';

/** How things stand after one move. Step 0 is the start; then assign and update take turns. */
export interface Step {
  centroids: readonly Point[];
  labels?: readonly number[];
  inertia?: number;
}

export interface Run {
  steps: Step[];
  /** Why the student's run ends early, or was made without their `lloyd`. */
  remark?: string;
}

export const moveAt = (step: number): 'start' | 'assign' | 'update' =>
  step === 0 ? 'start' : step % 2 === 1 ? 'assign' : 'update';

/** `labels[i]` belongs to `history[i]`. The last may be missing. */
export function stepsOf(
  points: readonly Point[],
  history: readonly (readonly Point[])[],
  labels: readonly (readonly number[])[],
): Step[] {
  const stepOf = (centroids: readonly Point[], given?: readonly number[]): Step => ({
    centroids,
    labels: given,
    inertia: given && inertia(points, given, centroids),
  });
  return history.flatMap((centroids, i) => [
    stepOf(centroids, labels[i - 1]),
    ...(labels[i] ? [stepOf(centroids, labels[i])] : []),
  ]);
}

/** A right loop may or may not record the update that moves nothing. */
export const withoutIdleEnd = <T>(history: readonly T[]): readonly T[] =>
  history.length > 1 && isAlike(history.at(-1), history.at(-2)) ? history.slice(0, -1) : history;

export function referenceRun(
  points: readonly Point[],
  initial: readonly Point[],
  maxIterations?: number,
): Run {
  if (initial.length === 0) return { steps: [{ centroids: [] }] };
  const history = withoutIdleEnd(lloyd(points, initial, maxIterations).history);
  const labels = history.map((centroids) => assign(points, centroids));
  return { steps: stepsOf(points, history, labels) };
}
