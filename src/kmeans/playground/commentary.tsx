import type { JSX } from 'preact';
import { crashedLastTime } from '../../web/grader/client';
import { Held } from '../../web/shell/held';
import { Prose } from '../../web/shell/parts';
import { captionOf } from './caption';
import type { Experiment } from './use-experiment';

/** What is said under the buttons: the move on show, and how the student's code fares. */
export function Commentary(experiment: Experiment): JSX.Element {
  const { setup, plane, runs, student, failure, difference, step } = experiment;
  const [[, run]] = runs;
  const isAwaited =
    setup.code !== 'reference' && !student && !failure && run.steps[0].centroids.length > 0;
  const differs = step === difference?.step;
  const [move, sentence] = differs
    ? [`The runs differ at step ${step}.`, difference.message]
    : captionOf(plane.points, run, step);
  return (
    <div role="status">
      <p class={differs ? 'advice' : undefined}>
        <strong>{move}</strong> <Prose text={sentence} />
      </p>
      {setup.code === 'both' && student && !student.remark && !difference && (
        <p class="right">Your code matches the reference at every step.</p>
      )}
      {student?.remark && (
        <p class="advice held">
          <Prose text={student.remark} />
          <a href="#/lesson/lloyd">Open lloyd.ts</a>
        </p>
      )}
      {failure && <p class="advice">Your code was not run. {failure}</p>}
      {isAwaited &&
        (crashedLastTime.value ? <Held /> : <p class="lead late">Running your code…</p>)}
    </div>
  );
}
