import type { ChartConfiguration, ChartDataset, FontSpec, Scale, ScaleOptions } from 'chart.js';
import { brief } from '../format';
import type { Plot, Range } from '../plot';
import type { Theme } from '../theme';
import { paintPlugin, type Painters } from './paint';

export type Config = ChartConfiguration<'scatter' | 'bar'>;
export type Series = ChartDataset<'scatter' | 'bar'>;
export type Axis = ScaleOptions<'linear'>;

export const PADDING = { left: 8, right: 18, top: 8, bottom: 6 };

/** More entries than this would leave no room for the chart. */
const LEGEND_LIMIT = 12;

const fontOf = (theme: Theme, size: number): Partial<FontSpec> => ({ family: theme.font, size });

export const xy = ([x, y]: readonly number[]): { x: number; y: number } => ({ x, y });

export function axis(theme: Theme, name: string, { ticks, grid, ...rest }: Axis = {}): Axis {
  return {
    title: { display: name !== '', text: name, color: theme.muted, font: fontOf(theme, 12) },
    border: { color: theme.grid },
    grid: { color: theme.grid, tickLength: 5, ...grid },
    ticks: {
      color: theme.muted,
      font: fontOf(theme, 11),
      maxRotation: 0,
      maxTicksLimit: 8,
      callback: (value) => (Math.abs(+value) >= 1e9 ? brief(+value) : plain(+value)),
      ...ticks,
    },
    ...rest,
  };
}

/** Unlike `brief`, keeps apart ticks that lie close together. */
const plain = (value: number): string =>
  Number.isInteger(value) ? brief(value) : String(Number(value.toPrecision(8)));

/** An axis with a name at each of the whole numbers 0, 1, 2, … */
export function namedAxis(theme: Theme, name: string, names: readonly string[]): Axis {
  return axis(theme, name, {
    type: 'linear',
    min: -0.5,
    max: names.length - 0.5,
    afterBuildTicks: (scale: Scale) => (scale.ticks = names.map((_, value) => ({ value }))),
    grid: { display: false },
    ticks: { callback: (value) => names[+value], autoSkip: false, color: theme.ink },
  } as Axis);
}

/** The range with a margin, so that no marker sits on an axis and the range is never empty. */
export function padded([low, high]: Range): Range {
  const margin = Math.max((high - low) * 0.06, Math.abs(high) * 1e-6);
  return high > low ? [low - margin, high + margin] : [low - 1 - margin, high + 1 + margin];
}

interface Parts extends Painters {
  type?: 'scatter' | 'bar';
  categories?: readonly string[];
  /** Those with a label are listed in the legend. Later ones are drawn on top. */
  datasets: Series[];
  x: Axis;
  y: Axis;
}

/** What all charts share: title, note, legend and colours. */
export function frame(plot: Plot, theme: Theme, parts: Parts): Config {
  const { type = 'scatter', categories = [], datasets, x, y, under, over } = parts;
  const entries = datasets.filter(({ label }) => label).length;
  const plugins = {
    title: {
      display: true,
      text: plot.title,
      color: theme.ink,
      font: { family: `"Inter SemiBold", ${theme.font}`, size: 14, weight: 600 },
      padding: { top: 4, bottom: plot.note ? 3 : 16 },
    },
    subtitle: {
      display: Boolean(plot.note),
      text: plot.note,
      color: theme.muted,
      font: fontOf(theme, 12),
      padding: { bottom: 10 },
    },
    legend: {
      display: entries > 0 && entries <= LEGEND_LIMIT,
      position: 'bottom',
      labels: {
        color: theme.ink,
        font: fontOf(theme, 11),
        usePointStyle: true,
        boxWidth: 8,
        boxHeight: 8,
        padding: 10,
        filter: ({ text }: { text?: string }) => Boolean(text),
        sort: (a: { datasetIndex?: number }, b: { datasetIndex?: number }) =>
          Number(a.datasetIndex) - Number(b.datasetIndex),
      },
    },
    paint: { under, over },
  } as const;
  return {
    type,
    data: {
      labels: [...categories],
      datasets: datasets.map((dataset, i) => ({ order: -i, ...dataset })),
    },
    options: {
      animation: false,
      events: [],
      maintainAspectRatio: false,
      layout: { padding: PADDING, autoPadding: false },
      scales: { x, y },
      plugins,
    },
    plugins: [paintPlugin],
  };
}
