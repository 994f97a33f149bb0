import type { Chart } from 'chart.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Plot } from '../../figures/plot';
import { html, type Html } from '../../report/html';
import { chartTheme } from './theme';

interface Props {
  /** Makes markup, with `canvasFor(plot)` wherever a chart belongs. */
  build(canvasFor: (plot: Plot) => Html): Html;
  /** What `build` depends on. */
  from: unknown[];
}

/** The report's own markup, with live charts in it. Chart.js loads when the first is needed. */
export function Charted({ build, from }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const charts = useRef(new Set<Chart>()).current;
  const theme = chartTheme.value;
  const { markup, plots, version } = useMemo(() => {
    const plots: Plot[] = [];
    const { markup } = build((plot) => (plots.push(plot), html`<canvas></canvas>`));
    return { markup, plots, version: JSON.stringify(plots) };
  }, from);

  useLayoutEffect(() => {
    if (plots.length === 0) return;
    const canvases = holder.current!.querySelectorAll('canvas');
    let isWanted = true;
    void import('../../figures/mount').then(async ({ showPlot }) => {
      for (const [i, plot] of plots.entries()) {
        if (!isWanted) return;
        charts.add(showPlot(canvases[i], plot, theme));
        // A key pressed now should not wait for all the rest.
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    return () => void (isWanted = false);
  }, [markup, version, theme]);

  useLayoutEffect(
    () => () => {
      for (const chart of charts) chart.destroy();
      charts.clear();
    },
    [markup],
  );

  return <div ref={holder} dangerouslySetInnerHTML={{ __html: markup }} />;
}
