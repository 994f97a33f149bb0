import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type Canvas } from 'canvas';
import type { Chart } from 'chart.js';
import { ChartJSNodeCanvas } from 'chartjs-node-canvas';
import { chartOf } from './chart';
import type { Plot } from './plot';
import { light } from './theme';

/** The size of one plot in a page. The file has `SHARPNESS` times as many pixels each way. */
const PANEL = { width: 460, height: 370 };
const SHARPNESS = 1.5;

let renderer: ChartJSNodeCanvas | undefined;

function createRenderer(): ChartJSNodeCanvas {
  // A bare container has no fonts of its own.
  const { resolve } = createRequire(import.meta.url);
  for (const weight of [400, 600]) {
    const file = resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
    GlobalFonts.registerFromPath(file, 'Inter');
  }
  return new ChartJSNodeCanvas(PANEL);
}

/** Two columns keep the text readable when a page shrinks the picture to fit. */
const columnsFor = (count: number): number => (count % 3 === 0 ? 3 : Math.min(count, 2));

/** The size at which a page should show the picture of this many plots. */
export function sizeOf(
  count: number,
  columns = columnsFor(count),
): { width: number; height: number } {
  return { width: columns * PANEL.width, height: Math.ceil(count / columns) * PANEL.height };
}

/** Draws the plots in rows. A hole in the list leaves a place empty. */
export function sheetOf(
  plots: readonly (Plot | undefined)[],
  columns = columnsFor(plots.length),
): Canvas {
  renderer ??= createRenderer();
  const { width, height } = sizeOf(plots.length, columns);
  const sheet = createCanvas(width * SHARPNESS, height * SHARPNESS);
  const pen = sheet.getContext('2d');
  pen.fillStyle = light.paper;
  pen.fillRect(0, 0, sheet.width, sheet.height);

  for (const [i, plot] of plots.entries()) {
    if (!plot) continue;
    const config = chartOf(plot, light);
    config.options = { ...config.options, devicePixelRatio: SHARPNESS };
    // The public methods would encode each panel as a PNG, only for us to decode it again.
    const chart: Chart = renderer['renderChart'](config);
    const panel = chart.canvas as unknown as Canvas;
    pen.drawImage(panel, (i % columns) * panel.width, Math.floor(i / columns) * panel.height);
    chart.destroy();
  }
  return sheet;
}

export function pngOf(plots: readonly (Plot | undefined)[], columns?: number): Promise<Buffer> {
  return sheetOf(plots, columns).encode('png');
}
