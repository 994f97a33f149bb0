import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Switch } from '../../web/shell/parts';
import { route } from '../../web/shell/route';
import { leftOut } from '../../web/site';
import { Commentary } from './commentary';
import { Controls } from './controls';
import { Curve } from './curve';
import { spray } from './drawn';
import { ExhibitLinks } from './exhibit-links';
import { EXHIBITS } from './exhibits';
import { Pane } from './pane';
import { CODE, DEFAULT_SETUP, linkTo, setupFrom, type Setup } from './setup';
import { Transport } from './transport';
import { useExperiment } from './use-experiment';
import { useSettled } from './use-runs';

const hasOwnLoop = !leftOut.includes('lloyd');

function Bench({ linked }: { linked: Setup }): JSX.Element {
  const experiment = useExperiment(hasOwnLoop ? linked : { ...linked, code: 'reference' });
  const { setup, plane, runs, difference, step, last, goTo, change, move } = experiment;

  // Safari limits how often the address may change.
  const link = useSettled(linkTo(setup));
  useEffect(() => history.replaceState(null, '', link), [link]);
  const exhibit = EXHIBITS.find(
    (each) =>
      linkTo({ ...DEFAULT_SETUP, ...each.setup }) === linkTo(linked) && setup.data === linked.data,
  );

  return (
    <div class="playground">
      <div class="heading">
        <div>
          <h1>{exhibit?.title ?? 'Playground'}</h1>
          <p class="lead">
            {exhibit?.point ?? 'Choose some points and a start, and follow k-means move by move.'}
          </p>
        </div>
        {hasOwnLoop && (
          <Switch
            class="segments"
            label="Whose code runs"
            options={Object.entries(CODE) as [Setup['code'], string][]}
            value={setup.code}
            onChange={(code) => change({ code })}
          />
        )}
      </div>
      <div class="show" data-runs={runs.length}>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Pane
              key={title}
              {...{ title, plane, run, step }}
              ringed={step === difference?.step ? difference.points : undefined}
              onMove={move}
              onDraw={setup.data === 'drawn' ? (place) => (spray(place), goTo(0)) : undefined}
            />
          ))}
        </div>
        <div class="card player">
          <Transport step={step} last={last} onStep={goTo} />
          <Commentary {...experiment} />
        </div>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Curve key={title} {...{ title, run, step }} />
          ))}
        </div>
      </div>
      <Controls setup={setup} onChange={change} />
      <ExhibitLinks title="Set-ups to try" exhibits={EXHIBITS} />
    </div>
  );
}

/** A link that is followed starts a new experiment. */
export function Playground(): JSX.Element {
  const { query } = route.value;
  useEffect(() => {
    scrollTo(0, 0);
  }, [query]);
  return <Bench key={query} linked={setupFrom(query)} />;
}
