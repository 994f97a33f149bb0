import { brief } from '../format';
import type { BarPlot } from '../plot';
import { colourOf, type Theme } from '../theme';
import { axis, frame, type Config } from './frame';
import { setText } from './paint';

/** With more bars than this, their numbers would run into each other. */
const NUMBERED_BARS = 14;

export function barChart(plot: BarPlot, theme: Theme): Config {
  const { categories, series } = plot;
  return frame(plot, theme, {
    type: 'bar',
    categories,
    datasets: series.map(({ name, values }, s) => ({
      label: series.length > 1 ? name : undefined,
      data: [...values],
      backgroundColor: values.map((_, i) => colourOf(theme, plot.byCluster ? i : s)),
      pointStyle: 'rect',
      maxBarThickness: 64,
      order: s,
    })),
    x: axis(theme, plot.x, {
      grid: { display: false },
      ticks: { callback: (_, i) => categories[i], maxRotation: 45, maxTicksLimit: 20 },
    }),
    y: axis(theme, plot.y, { beginAtZero: true }),
    over(pen, _, chart) {
      if (categories.length * series.length > NUMBERED_BARS) return;
      setText(pen, theme, 11);
      series.forEach(({ values }, s) =>
        chart.getDatasetMeta(s).data.forEach(({ x, y }, i) => {
          if (i in values) pen.fillText(brief(values[i]), x, y + (values[i] < 0 ? 9 : -9));
        }),
      );
    },
  });
}
