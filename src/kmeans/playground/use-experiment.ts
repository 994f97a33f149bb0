import { useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import type { ScatterPlot } from '../../figures/plot';
import { planeOf, startOf } from './data';
import { firstDifference, type Difference } from './difference';
import { drawn } from './drawn';
import { referenceRun, type Run } from './run';
import type { Setup } from './setup';
import { useSettled, useStudentRun } from './use-runs';

export interface Experiment {
  setup: Setup;
  plane: ScatterPlot;
  /** The runs on show, each with its title. */
  runs: [string, Run][];
  student?: Run;
  difference?: Difference;
  step: number;
  last: number;
  goTo(step: number): void;
  change(changed: Partial<Setup>): void;
  /** Starts again from these centroids. */
  move(centroids: readonly Point[]): void;
}

/** All that follows from a set-up, and from what the student does to it. */
export function useExperiment(first: Setup): Experiment {
  const [setup, setSetup] = useState(first);
  const [wantedStep, goTo] = useState(0);
  const [dragged, setDragged] = useState<readonly Point[]>();
  const { data, groups, count, spread, scaled, outlier, k, start, seed, code } = setup;

  const plane = useMemo(
    () => planeOf(setup, drawn.value),
    [data, groups, count, spread, scaled, outlier, drawn.value],
  );
  const { points } = plane;
  const seeded = useMemo(() => startOf(setup, points), [points, k, start, seed]);
  const initial = (seeded.length > 0 && dragged) || seeded;

  // While a centroid is on the move, only the step on show is worked out.
  const isDragging = useSettled(dragged) !== dragged && dragged !== undefined && wantedStep === 1;
  const reference = useMemo(
    () => referenceRun(points, initial, isDragging ? 1 : undefined),
    [points, initial, isDragging],
  );
  const student = useStudentRun(points, initial, code !== 'reference');
  const difference = useMemo(
    () => (code === 'both' && student ? firstDifference(points, reference, student) : undefined),
    [code, reference, student],
  );

  const runs: Experiment['runs'] = [];
  if (code !== 'mine') runs.push(['Reference', reference]);
  if (code !== 'reference')
    runs.push(['Your code', student ?? { steps: [{ centroids: initial }] }]);
  const last = difference?.step ?? runs[0][1].steps.length - 1;
  const step = Math.min(wantedStep, last);

  function change(changed: Partial<Setup>): void {
    setSetup({ ...setup, ...changed });
    if ('code' in changed) return;
    setDragged(undefined);
    // Whoever looks at an outcome wants the next outcome to compare it with.
    goTo(wantedStep >= last && wantedStep > 0 ? Infinity : 0);
  }
  function move(centroids: readonly Point[]): void {
    if (centroids.length !== k) return;
    setDragged(centroids);
    goTo(1);
  }

  return { setup, plane, runs, student, difference, step, last, goTo, change, move };
}
