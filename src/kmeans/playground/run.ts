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
  /** What `lloyd` returned. Missing if the run was made without it. */
  converged?: boolean;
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
  const { history: recorded, converged } = lloyd(points, initial, maxIterations);
  const history = withoutIdleEnd(recorded);
  const labels = history.map((centroids) => assign(points, centroids));
  return { steps: stepsOf(points, history, labels), converged };
}

/** A run that is over stays at its last step. */
export const stepAt = ({ steps }: Run, step: number): Step =>
  steps[Math.min(step, steps.length - 1)];

/** Where the centroids stood before they came to their places at `step`. */
export const trailsTo = (run: Run, step: number): (readonly Point[])[] =>
  run.steps
    .slice(0, step)
    .filter(
      ({ centroids }, i) => moveAt(i) !== 'assign' && centroids !== stepAt(run, step).centroids,
    )
    .map(({ centroids }) => centroids);
