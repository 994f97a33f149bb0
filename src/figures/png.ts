import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, PngFilter, type Canvas } from 'canvas';
import type { Chart } from 'chart.js';
import { ChartJSNodeCanvas } from 'chartjs-node-canvas';
import { chartOf } from './chart';
import { columnsFor } from './drawing';
import type { Plot } from './plot';
import { light } from './theme';

/** The size of one plot in a page. The file has `SHARPNESS` times as many pixels each way. */
const PANEL = { width: 460, height: 390 };
const SHARPNESS = 1.5;

let renderer: ChartJSNodeCanvas | undefined;

function createRenderer(): ChartJSNodeCanvas {
  // A bare container has no fonts of its own.
  const { resolve } = createRequire(import.meta.url);
  // Each weight gets a family of its own, because this canvas uses only one face of a family.
  for (const [family, weight] of Object.entries({ Inter: 400, 'Inter SemiBold': 600 })) {
    const file = resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
    GlobalFonts.registerFromPath(file, family);
  }
  return new ChartJSNodeCanvas(PANEL);
}

/** Draws the plots in rows. A hole in the list leaves a place empty. */
export function sheetOf(
  plots: readonly (Plot | undefined)[],
  columns = columnsFor(plots.length),
): Canvas {
  renderer ??= createRenderer();
  const [width, height] = [columns * PANEL.width, Math.ceil(plots.length / columns) * PANEL.height];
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
  // The defaults take several times as long, for a file that is only a little smaller.
  return sheetOf(plots, columns).encode('png', { filters: PngFilter.None, compressionLevel: 3 });
}
