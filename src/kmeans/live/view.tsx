/** @jsxImportSource preact */
import type { Chart } from 'chart.js';
import { render, type JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { showPlot } from '../../figures/mount';
import type { Plot } from '../../figures/plot';
import type { Theme } from '../../figures/theme';
import { viewWith } from '../playground/data';
import { legendOf } from '../playground/painter';
import partStyles from '../playground/parts.css?raw';
import { linkTo } from '../playground/setup';
import { Slider } from '../playground/slider';
import { Stage } from '../playground/stage';
import { firstState, type LiveFigure } from './figure';
import styles from './view.css?raw';

function SideChart({ plot, theme }: { plot: Plot; theme: Theme }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart>(undefined);
  useEffect(() => void (chart.current = showPlot(canvas.current!, plot, theme)), [plot, theme]);
  useEffect(() => () => chart.current?.destroy(), []);
  return (
    <div class="chart">
      <canvas ref={canvas} />
    </div>
  );
}

interface Props {
  figure: LiveFigure;
  theme: Theme;
  hasPlayground?: boolean;
}

export function FigureView({ figure, theme, hasPlayground }: Props): JSX.Element {
  const { task, handles = {}, slider } = figure;
  const [state, setState] = useState(firstState(figure));
  const { places, value } = state;
  const { scene, chart, words, setup } = useMemo(() => figure.show(state), [state]);
  return (
    <figure class="live">
      <style>{partStyles + styles}</style>
      <figcaption>{task}</figcaption>
      <div class="still">
        <Stage
          scene={{ ...scene, view: viewWith(scene.view!, places) }}
          theme={theme}
          handles={Object.keys(handles).map((name, i) => ({ name, at: places[i] }))}
          onMove={(i, to) => setState({ ...state, places: places.with(i, to) })}
        />
        {chart && <SideChart plot={chart} theme={theme} />}
        {scene.known && <p class="legend">{legendOf(scene.known)}</p>}
      </div>
      {slider && (
        <Slider
          label={slider.label}
          min={slider.min}
          max={slider.max}
          step={slider.step}
          value={value}
          text={slider.text?.(value)}
          onInput={(to) => setState({ ...state, value: to })}
        />
      )}
      <p role="status">{words}</p>
      <p class="ways">
        <button onClick={() => setState(firstState(figure))}>Reset the figure</button>
        {hasPlayground && <a href={linkTo(setup)}>Go on in the playground</a>}
      </p>
    </figure>
  );
}

/** Puts `view` in the place of a picture. Gives a function that takes it down. */
export function replacePicture(picture: Element, view: JSX.Element): () => void {
  const holder = document.createElement('div');
  const paragraph = picture.closest('p');
  // A figure cannot stand inside a paragraph.
  paragraph?.after(holder);
  (picture.closest('a') ?? picture).replaceWith(...(paragraph ? [] : [holder]));
  render(view, holder);
  return () => render(null, holder);
}
