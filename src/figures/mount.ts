import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  SubTitle,
  Title,
} from 'chart.js';
import { chartOf } from './chart';
import type { Plot } from './plot';
import { summaryOf } from './summary';
import type { Theme } from './theme';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  SubTitle,
  Title,
);

/**
 * Shows a plot on a page's canvas, in place of what was there. The chart fills the canvas's parent,
 * which needs a size of its own. Destroy the chart when the canvas leaves the page.
 */
export function showPlot(canvas: HTMLCanvasElement, plot: Plot, theme: Theme): Chart {
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', summaryOf(plot));
  const config = chartOf(plot, theme);
  const chart = Chart.getChart(canvas);
  if (chart && canvas.dataset.kind === plot.kind) {
    Object.assign(chart, { data: config.data, options: config.options });
    chart.update();
    return chart;
  }
  chart?.destroy();
  canvas.dataset.kind = plot.kind;
  return new Chart(canvas, config) as Chart;
}
