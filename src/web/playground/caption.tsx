import type { JSX } from 'preact';
import { count } from '../../grading/show';
import { moveAt, type Run } from './run';

/** What the move at `step` did, in words. */
export function Caption({ run: { steps }, step: wanted }: { run: Run; step: number }): JSX.Element {
  const step = Math.min(wanted, steps.length - 1);
  const { centroids, labels } = steps[step];
  const earlier = steps[step - 1]?.labels;
  const changed = labels?.filter((label, i) => label !== earlier?.[i]).length ?? 0;

  function words(): [string, string] {
    if (centroids.length === 0)
      return ['Draw.', 'Press and drag on the plane, until there are at least k points.'];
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
    <p class="caption">
      <strong>{move}</strong> {sentence}
    </p>
  );
}
