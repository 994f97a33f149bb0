import type { Chart, Plugin } from 'chart.js';
import type { Theme } from '../theme';

/** Draws what Chart.js has no element for. `at` turns a point of the data into pixels. */
export type Painter = (pen: CanvasRenderingContext2D, at: ToPixels, chart: Chart) => void;
export type ToPixels = (point: readonly number[]) => [number, number];

export interface Painters {
  /** Beneath the data, and cut off at the axes. */
  under?: Painter;
  over?: Painter;
}

function run(chart: Chart, painter: Painter | undefined, clipped: boolean): void {
  if (!painter) return;
  const { ctx: pen, scales, chartArea } = chart;
  pen.save();
  if (clipped) {
    pen.beginPath();
    pen.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
    pen.clip();
  }
  painter(pen, ([x, y]) => [scales.x.getPixelForValue(x), scales.y.getPixelForValue(y)], chart);
  pen.restore();
}

/** Takes its painters from the options, so that a live chart can be given new ones. */
export const paintPlugin: Plugin<'scatter' | 'bar', Painters> = {
  id: 'paint',
  beforeDatasetsDraw: (chart, _, { under }) => run(chart, under, true),
  afterDatasetsDraw: (chart, _, { over }) => run(chart, over, false),
};

export function trace(pen: CanvasRenderingContext2D, corners: readonly [number, number][]): void {
  pen.beginPath();
  for (const corner of corners) pen.lineTo(...corner);
}

/** Centred text of the given size. */
export function setText(pen: CanvasRenderingContext2D, theme: Theme, size: number): void {
  pen.font = `${size}px ${theme.font}`;
  pen.fillStyle = theme.ink;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}
