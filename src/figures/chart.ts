import { barChart } from './charts/bars';
import { boxChart } from './charts/box';
import type { Config } from './charts/frame';
import { imageChart } from './charts/image';
import { lineChart } from './charts/line';
import { matrixChart } from './charts/matrix';
import { scatterChart } from './charts/scatter';
import { silhouetteChart } from './charts/silhouette';
import type { Plot } from './plot';
import { light, type Theme } from './theme';

/** The Chart.js configuration of a plot in which `flawIn` finds nothing. */
export function chartOf(plot: Plot, theme: Theme = light): Config {
  switch (plot.kind) {
    case 'scatter':
      return scatterChart(plot, theme);
    case 'line':
      return lineChart(plot, theme);
    case 'bars':
      return barChart(plot, theme);
    case 'silhouette':
      return silhouetteChart(plot, theme);
    case 'matrix':
      return matrixChart(plot, theme);
    case 'image':
      return imageChart(plot, theme);
    case 'box':
      return boxChart(plot, theme);
  }
}
