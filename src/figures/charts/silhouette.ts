import { brief } from '../format';
import { clusterName, extent, groupByLabel } from '../groups';
import type { SilhouettePlot } from '../plot';
import { colourOf, type Theme } from '../theme';
import { axis, frame, xy, type Axis, type Config } from './frame';
import { trace } from './paint';

export function silhouetteChart(plot: SilhouettePlot, theme: Theme): Config {
  const { samples, labels } = plot;
  const gap = Math.ceil(samples.length / 40);
  let height = gap;
  const blades = groupByLabel(samples, labels).map(({ label, members }) => {
    const top = height;
    height += members.length + gap;
    const edge = members
      .sort((a, b) => b - a)
      .flatMap((x, i) => [
        [x, top + i],
        [x, top + i + 1],
      ]);
    const outline = [[0, top], ...edge, [0, top + members.length]];
    return { label, outline, middle: top + members.length / 2 };
  });
  const mean = samples.reduce((total, sample) => total + sample, 0) / samples.length;
  const nameAt = (i: number): string =>
    blades[i].label === undefined ? 'no label' : clusterName(blades[i].label);

  return frame(plot, theme, {
    datasets: [
      {
        label: `mean ${brief(mean)}`,
        data: [xy([mean, 0]), xy([mean, height])],
        showLine: true,
        borderColor: theme.ink,
        borderDash: [6, 4],
        borderWidth: 1.5,
        pointStyle: 'line',
        pointRadius: 0,
      },
    ],
    x: axis(theme, 'silhouette', {
      suggestedMin: Math.min(-0.2, extent(samples)[0]),
      suggestedMax: Math.max(1, extent(samples)[1]),
      ticks: { maxTicksLimit: 11 },
    }),
    y: axis(theme, 'one thin bar a point', {
      min: 0,
      max: height,
      reverse: true,
      grid: { display: false },
      afterBuildTicks: (scale) => (scale.ticks = blades.map(({ middle }) => ({ value: middle }))),
      ticks: { callback: (_, i) => nameAt(i), color: theme.ink, maxTicksLimit: 15 },
    } as Axis),
    under(pen, at) {
      for (const { label, outline } of blades) {
        trace(pen, outline.map(at));
        pen.fillStyle = colourOf(theme, label);
        pen.fill();
      }
    },
  });
}
