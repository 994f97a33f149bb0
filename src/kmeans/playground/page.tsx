import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { brief } from '../../figures/format';
import { Switch } from '../../web/shell/parts';
import { route } from '../../web/shell/route';
import { leftOut } from '../../web/site';
import { Commentary } from './commentary';
import { Controls } from './controls';
import { Curve } from './curve';
import { DrawingTools } from './drawing-tools';
import { ExhibitLinks } from './exhibit-links';
import { exhibitOf, EXHIBITS } from './exhibits';
import { Numbers } from './numbers';
import { Pane } from './pane';
import partStyles from './parts.css?raw';
import { stepAt } from './run';
import { CODE, isCutShort, linkTo, MOST_POINTS, RANGES, setupFrom, type Setup } from './setup';
import { Slider } from './slider';
import { Transport } from './transport';
import { useAddress } from './use-address';
import { savedDrawing, useDrawing } from './use-drawing';
import { useExperiment, type Experiment } from './use-experiment';

/** Browsers take far longer addresses, but some mail and chat programs do not. */
const SAFE_ADDRESS_LENGTH = 2000;

const hasOwnLoop = !leftOut.includes('lloyd');

function Heading({ setup, change }: Experiment): JSX.Element {
  const exhibit = exhibitOf(setup);
  const words = useRef<HTMLDivElement>(null);
  // A drag ends an exhibit, and shorter words must not shift the plane under the pointer.
  useLayoutEffect(() => {
    words.current!.style.minHeight = `${words.current!.getBoundingClientRect().height}px`;
  }, [exhibit]);
  return (
    <div class="heading">
      <div ref={words}>
        <h1>{exhibit?.title ?? 'Playground'}</h1>
        <p class="lead">{exhibit?.point ?? 'Follow k-means move by move.'}</p>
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
  );
}

function Bench({ query }: { query: URLSearchParams }): JSX.Element {
  const linked = useMemo(() => setupFrom(query, savedDrawing()), []);
  const experiment = useExperiment(hasOwnLoop ? linked : { ...linked, code: 'reference' });
  const { setup, plane, runs, difference, step, goTo, change, move } = experiment;
  const drawing = useDrawing(experiment);
  const isDrawn = setup.data === 'drawn';
  const link = linkTo(setup);
  useAddress(link);

  const notices = [
    isCutShort(query) &&
      setup.points === linked.points &&
      'This address was cut short on its way, so points or centroids are missing.',
    isDrawn &&
      setup.points.length >= MOST_POINTS &&
      `The drawing is full: it takes no more than ${brief(MOST_POINTS)} points.`,
    new URL(link, location.href).href.length > SAFE_ADDRESS_LENGTH &&
      `This drawing is too large for the ${brief(SAFE_ADDRESS_LENGTH)} characters that some mail and chat programs allow an address. To share it, send the address in a file.`,
  ].filter(Boolean);

  return (
    <div class="playground">
      <style>{partStyles}</style>
      <Heading {...experiment} />
      <div class="show" data-runs={runs.length}>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Pane
              key={title}
              {...{ title, plane, run, step }}
              ringed={step === difference?.step ? difference.points : undefined}
              onGrab={() => goTo(step)}
              onMove={move}
              onDraw={isDrawn ? drawing.draw : undefined}
            />
          ))}
        </div>
        <div class="card player">
          <div class="remote">
            <Transport {...experiment} />
            <Slider
              label="Clusters, k"
              {...RANGES.k}
              value={setup.k}
              onInput={(k) => change({ k })}
            />
          </div>
          <Commentary {...experiment} />
          <div role="status">
            {notices.map((notice) => (
              <p class="advice">{notice}</p>
            ))}
          </div>
        </div>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Curve key={title} {...{ title, run, step }} />
          ))}
        </div>
        <div class="panes">
          {runs.map(([title, run]) => (
            <Numbers
              key={title}
              {...{ title, plane }}
              step={stepAt(run, step)}
              onMove={move}
              onRemove={isDrawn ? drawing.remove : undefined}
            />
          ))}
        </div>
      </div>
      <Controls setup={setup} onChange={change}>
        <DrawingTools {...drawing} />
      </Controls>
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
  return <Bench key={query} query={query} />;
}
