import type { Scale } from 'chart.js';
import { extent } from '../groups';
import type { LinePlot, Range } from '../plot';
import { colourOf, type Theme } from '../theme';
import { axis, frame, padded, type Axis, type Config, type Series } from './frame';

/** A ring around the highest point must not reach the title. */
const ROOM_ABOVE = 1.03;

/** Ticks at 1, 2 and 5 times the powers of ten, or at the powers alone where those are many. */
function logTicks([low, high]: Range): number[] {
  const [first, last] = [low, high].map((value) => Math.floor(Math.log10(value)));
  const multiples = last - first > 3 ? [1] : last - first > 0 ? [1, 2, 5] : [1, 2, 3, 4, 6, 8];
  return Array.from({ length: last - first + 1 }, (_, i) => 10 ** (first + i))
    .flatMap((power) => multiples.map((multiple) => multiple * power))
    .filter((tick) => low <= tick && tick <= high);
}

function logAxis(theme: Theme, name: string, values: readonly number[]): Axis {
  const [min, max] = padded(extent(values.map(Math.log))).map(Math.exp);
  return axis(theme, `${name}, log scale`, {
    type: 'logarithmic' as string,
    min,
    max,
    afterBuildTicks: (scale: Scale) =>
      (scale.ticks = logTicks([min, max]).map((value) => ({ value }))),
    ticks: { maxTicksLimit: 12 },
  } as Axis);
}

export function lineChart(plot: LinePlot, theme: Theme): Config {
  const { values, firstX, marked } = plot;
  const data = values.map((y, i) => ({ x: firstX + i, y }));
  const colour = colourOf(theme, 0);
  const line = { showLine: true, borderWidth: 2, clip: false } as const;
  const datasets: Series[] = [
    {
      ...line,
      data,
      borderColor: colour,
      backgroundColor: colour,
      pointRadius: data.length > 40 ? 0 : 3,
    },
  ];
  if (plot.chord && data.length > 1) {
    const ends = [data[0], data[data.length - 1]];
    const dashes = {
      borderColor: theme.neutral,
      borderDash: [6, 4],
      pointStyle: 'line',
      pointRadius: 0,
    };
    datasets.unshift({
      ...line,
      ...dashes,
      data: ends,
      label: 'line from first to last',
    } as Series);
  }
  if (marked) {
    datasets.push({
      label: marked.name,
      data: data.filter(({ x }) => x === marked.x),
      borderColor: colourOf(theme, 4),
      backgroundColor: 'transparent',
      borderWidth: 2.5,
      pointRadius: 9,
      clip: false,
    });
  }
  // A log scale has no place for 0 or the like, which a wrong answer or a perfect fit can give.
  const log = plot.log && values.length > 0 && values.every((value) => value > 1e-100);
  return frame(plot, theme, {
    datasets,
    x: axis(theme, plot.x, {
      min: firstX,
      max: firstX + Math.max(values.length - 1, 1),
      offset: true,
      ticks:
        values.length <= 12
          ? { stepSize: 1, autoSkip: false, maxTicksLimit: 13 }
          : { precision: 0 },
    }),
    y: log
      ? logAxis(theme, plot.y, values)
      : axis(theme, plot.y, { beginAtZero: true, suggestedMax: ROOM_ABOVE * extent(values)[1] }),
  });
}
