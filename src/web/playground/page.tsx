import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { crashedLastTime } from '../grader/client';
import { Held } from '../shell/held';
import { Prose, Switch } from '../shell/parts';
import { route } from '../shell/route';
import { Caption } from './caption';
import { Controls } from './controls';
import { planeOf, startOf } from './data';
import { addClump, clearDrawn, drawn, spray } from './drawn';
import { EXHIBITS } from './exhibits';
import { Curve, Pane } from './pane';
import { firstDifference, referenceRun, type Run } from './run';
import { CODE, DEFAULT_SETUP, linkTo, setupFrom, type Setup } from './setup';
import { Transport } from './transport';
import { useSettled, useStudentRun } from './use-runs';

function Experiment({ linked }: { linked: Setup }): JSX.Element {
  const [setup, setSetup] = useState(linked);
  const [wantedStep, setStep] = useState(0);
  const [dragged, setDragged] = useState<readonly Point[]>();
  const { data, groups, count, spread, scaled, outlier, k, start, seed, code } = setup;

  const plane = useMemo(
    () => planeOf(setup, drawn.value),
    [data, groups, count, spread, scaled, outlier, drawn.value],
  );
  const { points } = plane;
  const seeded = useMemo(() => startOf(setup, points), [points, k, start, seed]);
  const initial = (seeded.length > 0 && dragged) || seeded;
  const reference = useMemo(() => referenceRun(points, initial), [points, initial]);
  const student = useStudentRun(points, initial, code !== 'reference');
  const difference = useMemo(
    () => (code === 'both' && student ? firstDifference(points, reference, student) : undefined),
    [code, student],
  );

  const runs: [string, Run][] = [];
  if (code !== 'mine') runs.push(['Reference', reference]);
  if (code !== 'reference')
    runs.push(['Your code', student ?? { steps: [{ centroids: initial }] }]);
  const last = difference?.step ?? runs[0][1].steps.length - 1;
  const step = Math.min(wantedStep, last);
  const isAtDifference = step === difference?.step;

  // Safari limits how often the address may change.
  const link = useSettled(linkTo(setup));
  useEffect(() => history.replaceState(null, '', link), [link]);
  const exhibit = EXHIBITS.find(
    (each) => linkTo({ ...DEFAULT_SETUP, ...each.setup }) === linkTo(linked),
  );

  function change(changed: Partial<Setup>): void {
    setSetup({ ...setup, ...changed });
    if ('code' in changed) return;
    setDragged(undefined);
    // Whoever looks at an outcome wants the next outcome to compare it with.
    setStep(step === last && step > 0 ? Infinity : 0);
  }
  function move(centroids: readonly Point[]): void {
    if (centroids.length !== k) return;
    setDragged(centroids);
    setStep(1);
  }

  return (
    <div class="playground">
      <div class="heading">
        <div>
          <h1>{exhibit?.title ?? 'Playground'}</h1>
          {exhibit && <p class="lead">{exhibit.point}</p>}
        </div>
        <Switch
          class="segments"
          label="Whose code runs"
          options={Object.entries(CODE) as [Setup['code'], string][]}
          value={code}
          onChange={(chosen) => change({ code: chosen })}
        />
      </div>
      <div class="show" data-runs={runs.length}>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Pane
              key={title}
              {...{ title, plane, run, step }}
              ringed={isAtDifference ? difference.points : undefined}
              onMove={move}
              onDraw={data === 'drawn' ? (place) => (spray(place), setStep(0)) : undefined}
            />
          ))}
        </div>
        <div class="card player">
          <Transport step={step} last={last} onStep={setStep} />
          <div role="status">
            {isAtDifference ? (
              <p class="advice">
                <strong>The runs differ at step {step}.</strong> {difference.message}
              </p>
            ) : (
              <Caption run={runs[0][1]} step={step} />
            )}
            {code === 'both' && student && !difference && (
              <p class="caption right">Your code matches the reference at every step.</p>
            )}
            {student?.remark && (
              <p class="advice">
                <Prose text={student.remark} /> <a href="#/lesson/lloyd">Open lloyd.ts</a>
              </p>
            )}
            {code !== 'reference' && crashedLastTime.value && <Held />}
          </div>
        </div>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Curve key={title} {...{ title, run, step }} />
          ))}
        </div>
      </div>
      <Controls setup={setup} onChange={change} onClump={addClump} onClear={clearDrawn} />
    </div>
  );
}

/** A link that is followed starts a new experiment. */
export function Playground(): JSX.Element {
  const { query } = route.value;
  return <Experiment key={query} linked={setupFrom(query)} />;
}
