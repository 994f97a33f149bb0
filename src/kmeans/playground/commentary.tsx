import type { JSX } from 'preact';
import { count } from '../../grading/values/show';
import { crashedLastTime } from '../../web/grader/client';
import { Held } from '../../web/shell/held';
import { Prose } from '../../web/shell/parts';
import { moveAt, type Run } from './run';
import type { Experiment } from './use-experiment';

/** What the move at `step` did, in words. */
function Caption({ run: { steps }, step: wanted }: { run: Run; step: number }): JSX.Element {
  const step = Math.min(wanted, steps.length - 1);
  const { centroids, labels } = steps[step];
  const earlier = steps[step - 1]?.labels;
  const changed = labels?.filter((label, i) => label !== earlier?.[i]).length ?? 0;

  function words(): [string, string] {
    if (centroids.length === 0)
      return ['Draw.', 'Press and drag on the plane, until there are at least k points.'];
    if (steps.length === 1) return ['Start.', 'There is no move to show yet.'];
    if (step === 0) return ['Start.', 'Drag a centroid anywhere you like, or press Play.'];
    if (moveAt(step) === 'update')
      return ['Update.', 'Each centroid moves to the mean of its points.'];
    if (step === 1) return ['Assign.', 'Each point joins its nearest centroid.'];
    if (changed > 0)
      return ['Assign.', `${count(changed, 'point changes', 'points change')} cluster.`];
    return [step === steps.length - 1 ? 'Converged.' : 'Assign.', 'No point changes cluster.'];
  }

  const [move, sentence] = words();
  return (
    <p>
      <strong>{move}</strong> {sentence}
    </p>
  );
}

/** What is said under the buttons: the move on show, and how the student's code fares. */
export function Commentary({ setup, runs, student, difference, step }: Experiment): JSX.Element {
  const [[, run]] = runs;
  const isAwaited = setup.code !== 'reference' && !student && run.steps[0].centroids.length > 0;
  return (
    <div role="status">
      {step === difference?.step ? (
        <p class="advice">
          <strong>The runs differ at step {step}.</strong> {difference.message}
        </p>
      ) : (
        <Caption run={run} step={step} />
      )}
      {setup.code === 'both' && student && !student.remark && !difference && (
        <p class="right">Your code matches the reference at every step.</p>
      )}
      {student?.remark && (
        <p class="advice held">
          <Prose text={student.remark} />
          <a href="#/lesson/lloyd">Open lloyd.ts</a>
        </p>
      )}
      {isAwaited &&
        (crashedLastTime.value ? <Held /> : <p class="lead late">Running your code…</p>)}
    </div>
  );
}
