/** @jsxImportSource preact */
import type { Chart } from 'chart.js';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../datasets/draws';
import type { Point } from '../../../solutions/types';
import { showPlot } from '../../figures/mount';
import { summaryOf } from '../../figures/summary';
import type { Theme } from '../../figures/theme';
import { placeText } from './digits';
import { paintMarks, paintPoints, pixelsOf, type Scene } from './painter';

const GLIDE_MS = 450;
const KEY_PIXELS = 10;
/** A press that moves less than this is a tap. */
const TAP_PIXELS = 4;
/** Keeps what is dragged wholly in sight. */
const EDGE_PIXELS = 13;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

/** Something on the plane that can be dragged, or moved with the arrow keys. */
export interface Handle {
  name: string;
  at: Point;
}

interface Props {
  scene: Scene;
  theme: Theme;
  /** Where the centroids glide in from. */
  from?: readonly Point[];
  handles: readonly Handle[];
  onGrab?(): void;
  onMove(handle: number, to: Point): void;
  /** Given when the pointer draws on the plane. */
  onDraw?(at: Point, isPress: boolean): void;
}

interface Press {
  pixel: number[];
  /** The handle that is held, unless the pointer draws. */
  handle?: number;
  hasMoved: boolean;
  /** The view stays, so that the plane does not slide from under the pointer. */
  view: Scene['view'];
}

/** The place at a pixel, with no more digits than a pixel is worth. */
function placeAt({ scales, chartArea: area }: Chart, [left, top]: number[]): Point {
  const x = clamp(left, area.left + EDGE_PIXELS, area.right - EDGE_PIXELS);
  const y = clamp(top, area.top + EDGE_PIXELS, area.bottom - EDGE_PIXELS);
  return Object.entries({ x, y }).map(([id, pixel]) => {
    const [value, next] = [pixel, pixel + 1].map((each) => scales[id].getValueForPixel(each)!);
    return Number(value.toFixed(clamp(Math.ceil(-Math.log10(Math.abs(next - value))), 0, 20)));
  });
}

const apart = (a: number[], b: number[]): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The plane: its axes, its points, the marks over them, and handles. */
export function Stage({ scene, theme, from, handles, onGrab, onMove, onDraw }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const layer = (i: number): HTMLCanvasElement => holder.current!.querySelectorAll('canvas')[i];
  const [axes, setAxes] = useState<{ chart: Chart }>();
  const [press, setPress] = useState<Press>();
  const { centroids = [], x, y, equalAspect } = scene;
  const { view } = press ?? scene;

  useLayoutEffect(() => {
    const empty: Scene = { kind: 'scatter', title: '', points: [], x, y, view, equalAspect };
    const chart = showPlot(layer(0), empty, theme);
    chart.options.plugins!.title!.display = false;
    const resizing = new ResizeObserver(() => {
      chart.resize();
      chart.update();
      setAxes({ chart });
    });
    resizing.observe(holder.current!);
    return () => resizing.disconnect();
  }, [x, y, JSON.stringify(view), equalAspect, theme]);
  useEffect(() => () => axes?.chart.destroy(), [axes?.chart]);

  useLayoutEffect(
    () => axes && paintPoints(layer(1), axes.chart, scene, theme),
    [axes, scene.points, scene.labels],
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
      paintMarks(layer(2), axes.chart, { ...scene, centroids: now }, theme);
      if (done < 1) frame = requestAnimationFrame(paint);
    })();
    return () => cancelAnimationFrame(frame);
  }, [
    axes,
    scene.centroids,
    scene.centroidNames,
    scene.borders,
    scene.ringed?.points,
    scene.strokes,
  ]);

  const pixels = axes ? handles.map(({ at }) => pixelsOf(axes.chart)(at)) : [];

  function pixelOf({ clientX, clientY }: PointerEvent): number[] {
    const { left, top } = holder.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onPointerDown(event: PointerEvent): void {
    const isOnHandle = event.target instanceof HTMLButtonElement;
    if (!axes || event.button !== 0 || !event.isPrimary || !(isOnHandle || onDraw)) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    // Where handles overlap, the one on top need not be the one that is meant.
    const gaps = pixels.map((each) => apart(each, pixel));
    const handle = isOnHandle ? gaps.lastIndexOf(Math.min(...gaps)) : undefined;
    setPress({ pixel, handle, hasMoved: false, view });
    if (isOnHandle) onGrab?.();
    else onDraw!(placeAt(axes.chart, pixel), true);
  }

  function onPointerMove(event: PointerEvent): void {
    const pixel = pixelOf(event);
    if (!press || (!press.hasMoved && apart(pixel, press.pixel) < TAP_PIXELS)) return;
    setPress({ ...press, hasMoved: true });
    if (press.handle === undefined) onDraw?.(placeAt(axes!.chart, pixel), false);
    else onMove(press.handle, placeAt(axes!.chart, pixel));
  }

  function onPointerUp(): void {
    if (press?.handle === undefined) return;
    holder.current!.querySelectorAll('button')[press.handle]?.focus({ preventScroll: true });
    if (!press.hasMoved) onDraw?.(placeAt(axes!.chart, press.pixel), true);
  }

  function onKeyDown(event: KeyboardEvent, handle: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const pixel = pixels[handle].map((at, j) => at + arrow[j] * KEY_PIXELS);
    const to = placeAt(axes!.chart, pixel);
    onMove(
      handle,
      handles[handle].at.map((at, j) => (arrow[j] ? to[j] : at)),
    );
  }

  const pointer = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onLostPointerCapture: () => setPress(undefined),
  };
  return (
    <div class={`stage ${onDraw ? 'drawing-on' : ''}`} ref={holder}>
      <canvas aria-hidden="true" />
      <canvas class="layer" aria-hidden="true" />
      <canvas class="layer" role="img" aria-label={summaryOf(scene)} {...pointer} />
      {pixels.map(([left, top], i) => (
        <button
          key={i}
          class="handle"
          style={{ left: `${left}px`, top: `${top}px` }}
          aria-label={`${handles[i].name}, at ${placeText(handles[i].at)}. Move it with the arrow keys.`}
          onKeyDown={(event) => onKeyDown(event, i)}
          {...pointer}
        />
      ))}
    </div>
  );
}
