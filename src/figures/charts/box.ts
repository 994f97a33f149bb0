import { brief } from '../format';
import { extent } from '../groups';
import type { BoxPlot } from '../plot';
import { colourOf, faded, type Theme } from '../theme';
import { axis, frame, namedAxis, xy, type Config } from './frame';
import { setText, trace } from './paint';

const HALF_HEIGHT = 0.17;

export function boxChart(plot: BoxPlot, theme: Theme): Config {
  const rows = plot.boxes.map((box, row) => {
    const [low, high] = extent([box.q1, box.median, box.q3, ...box.whiskers, ...box.outliers]);
    const place = (value: number, drop = 0): number[] => [
      (value - low) / (high - low || 1),
      row + drop,
    ];
    return { ...box, low, high, place };
  });
  const outliers = rows.flatMap((row) => row.outliers.map((value) => xy(row.place(value))));
  const names = rows.map(({ name }) => name);

  return frame(plot, theme, {
    datasets: [
      {
        label: 'outlier',
        data: outliers,
        borderColor: colourOf(theme, 4),
        backgroundColor: 'transparent',
      },
    ],
    x: axis(theme, 'smallest value, median and largest value', {
      min: -0.06,
      max: 1.06,
      grid: { display: false },
      ticks: { display: false },
    }),
    y: { ...namedAxis(theme, '', names), reverse: true },
    over(pen, at) {
      setText(pen, theme, 11);
      for (const { q1, median, q3, whiskers, low, high, place } of rows) {
        const across = (value: number): [number, number][] =>
          [-HALF_HEIGHT, HALF_HEIGHT].map((drop) => at(place(value, drop)));
        pen.strokeStyle = colourOf(theme, 0);
        pen.fillStyle = faded(colourOf(theme, 0), 0.2);
        pen.lineWidth = 1.5;
        trace(pen, [...across(q1), ...across(q3).reverse()]);
        pen.closePath();
        pen.fill();
        pen.stroke();
        const arms = [
          [whiskers[0], q1],
          [q3, whiskers[1]],
        ].map((ends) => ends.map((x) => at(place(x))));
        for (const line of [...arms, ...whiskers.map(across), across(median)]) {
          trace(pen, line);
          pen.stroke();
        }
        pen.fillStyle = theme.muted;
        for (const value of [low, median, high])
          pen.fillText(brief(value), ...at(place(value, 0.34)));
      }
    },
  });
}
