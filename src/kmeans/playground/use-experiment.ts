import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { planeOf, startOf, viewWith } from './data';
import { firstDifference, type Difference } from './difference';
import type { Scene } from './painter';
import { referenceRun, type Run } from './run';
import { changed, type Setup } from './setup';
import { useSettled, useStudentRun } from './use-runs';

const STEP_MS = 600;

export interface Experiment {
  setup: Setup;
  plane: Scene;
  /** The runs on show, each with its title. */
  runs: [string, Run][];
  student?: Run;
  /** Why the student's code could not be run at all. */
  failure?: string;
  difference?: Difference;
  step: number;
  last: number;
  isPlaying: boolean;
  play(): void;
  /** Pauses at this step. */
  goTo(step: number): void;
  change(change: Partial<Setup>): void;
  /** Starts again from these centroids. */
  move(centroids: readonly Point[]): void;
}

/** The state is a set-up, a step and whether it plays. All else follows from those. */
export function useExperiment(first: Setup): Experiment {
  const [setup, setSetup] = useState(first);
  const [wantedStep, setStep] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const { data, groups, count, spread, scaled, outlier, k, start, seed, code, centroids } = setup;

  const plane = useMemo(
    () => planeOf(setup),
    [data, groups, count, spread, scaled, outlier, setup.points],
  );
  const { points } = plane;
  const initial = useMemo(() => startOf(setup, points), [points, k, start, seed, centroids]);

  // While a centroid is on the move, only the step on show is worked out.
  const isDragging = useSettled(centroids) !== centroids && wantedStep === 1;
  const reference = useMemo(
    () => referenceRun(points, initial, isDragging ? 1 : undefined),
    [points, initial, isDragging],
  );
  const { run: student, failure } = useStudentRun(points, initial, code !== 'reference');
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

  useEffect(() => {
    if (!isPlaying) return;
    if (step >= last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, last]);

  function goTo(to: number): void {
    setPlaying(false);
    setStep(Math.max(0, Math.min(last, to)));
  }
  function play(): void {
    setPlaying(true);
    setStep(step >= last ? 0 : step + 1);
  }
  function change(part: Partial<Setup>): void {
    setSetup((now) => changed(now, part));
    if ('points' in part) goTo(0);
    // Whoever looks at an outcome wants the next outcome to compare it with.
    else if (!('code' in part)) setStep(wantedStep >= last && wantedStep > 0 ? Infinity : 0);
  }
  function move(to: readonly Point[]): void {
    if (to.length !== k) return;
    setSetup((now) => changed(now, { centroids: to }));
    setPlaying(false);
    setStep(1);
  }

  return {
    ...{ setup, runs, student, failure, difference, step, last, isPlaying },
    ...{ play, goTo, change, move },
    plane: { ...plane, view: viewWith(plane.view!, initial) },
  };
}
