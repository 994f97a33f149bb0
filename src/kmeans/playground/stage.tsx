import type { Chart } from 'chart.js';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { showPlot } from '../../figures/mount';
import type { ScatterPlot } from '../../figures/plot';
import { summaryOf } from '../../figures/summary';
import { chartTheme } from '../../web/shell/theme';
import { paintMarks, paintPoints, pixelsOf } from './painter';

const GLIDE_MS = 450;
const KEY_PIXELS = 10;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

interface Props {
  plot: ScatterPlot;
  /** Where the centroids glide in from. */
  from?: readonly Point[];
  onMove(centroid: number, to: number[]): void;
  /** Given when a press on the plane draws points. */
  onDraw?(at: number[]): void;
}

/** The plane, with centroids that can be dragged or moved with the arrow keys. */
export function Stage({ plot, from, onMove, onDraw }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const layer = (i: number): HTMLCanvasElement => holder.current!.querySelectorAll('canvas')[i];
  const [axes, setAxes] = useState<{ chart: Chart }>();
  const theme = chartTheme.value;
  const { centroids = [], x, y, view, equalAspect } = plot;

  useLayoutEffect(() => {
    const empty: ScatterPlot = { kind: 'scatter', title: '', points: [], x, y, view, equalAspect };
    const chart = showPlot(layer(0), empty, theme);
    chart.options.plugins!.title!.display = false;
    const resizing = new ResizeObserver(() => {
      chart.resize();
      chart.update();
      setAxes({ chart });
    });
    resizing.observe(holder.current!);
    return () => resizing.disconnect();
  }, [x, y, view, equalAspect, theme]);
  useEffect(() => () => axes?.chart.destroy(), [axes?.chart]);

  useLayoutEffect(
    () => axes && paintPoints(layer(1), axes.chart, plot, theme),
    [axes, plot.points, plot.labels],
  );

  useLayoutEffect(() => {
    if (!axes) return;
    const glides = from?.length === centroids.length && !prefersStill.matches;
    const began = performance.now();
    let frame = 0;
    (function paint(): void {
      const done = glides ? Math.min(1, (performance.now() - began) / GLIDE_MS) : 1;
      const left = (1 - done) ** 3;
      const now = centroids.map((to, c) =>
        to.map((end, j) => (left ? end + (from![c][j] - end) * left : end)),
      );
      paintMarks(layer(2), axes.chart, { ...plot, centroids: now }, theme);
      if (done < 1) frame = requestAnimationFrame(paint);
    })();
    return () => cancelAnimationFrame(frame);
  }, [axes, plot.centroids, plot.borders, plot.ringed?.points]);

  function placeAt(left: number, top: number): number[] {
    return Object.entries({ x: left, y: top }).map(([id, pixel]) => {
      const scale = axes!.chart.scales[id];
      return Math.min(scale.max, Math.max(scale.min, scale.getValueForPixel(pixel)!));
    });
  }

  /** Handlers that follow a pointer from its press to its release. */
  function following(use: (place: number[]) => void, atPress: boolean): object {
    function follow(event: PointerEvent): void {
      const { left, top } = holder.current!.getBoundingClientRect();
      if ((event.target as Element).hasPointerCapture(event.pointerId)) {
        use(placeAt(event.clientX - left, event.clientY - top));
      }
    }
    return {
      onPointerMove: follow,
      onPointerDown(event: PointerEvent) {
        (event.target as Element).setPointerCapture(event.pointerId);
        if (atPress) follow(event);
      },
    };
  }

  function handle(centroid: Point, c: number): JSX.Element {
    const [left, top] = pixelsOf(axes!.chart)(centroid);
    function onKeyDown(event: KeyboardEvent): void {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      onMove(c, placeAt(left + arrow[0] * KEY_PIXELS, top + arrow[1] * KEY_PIXELS));
    }
    return (
      <button
        key={c}
        class="handle"
        style={{ left: `${left}px`, top: `${top}px` }}
        aria-label={`Centroid ${c}. Move it with the arrow keys.`}
        onKeyDown={onKeyDown}
        {...following((place) => onMove(c, place), false)}
      />
    );
  }

  return (
    <div class={`stage ${onDraw ? 'drawing-on' : ''}`} ref={holder}>
      <canvas aria-hidden="true" />
      <canvas class="layer" aria-hidden="true" />
      <canvas
        class="layer"
        role="img"
        aria-label={summaryOf(plot)}
        {...(onDraw && following(onDraw, true))}
      />
      {axes && centroids.map(handle)}
    </div>
  );
}
