import { brief } from '../format';
import { extent } from '../groups';
import type { MatrixPlot } from '../plot';
import { colourOf, faded, type Theme } from '../theme';
import { frame, namedAxis, type Config } from './frame';
import { setText } from './paint';

export function matrixChart(plot: MatrixPlot, theme: Theme): Config {
  const largest = Math.max(extent(plot.counts.flat())[1], 1);
  return frame(plot, theme, {
    datasets: [],
    x: namedAxis(theme, plot.x, plot.columns),
    y: { ...namedAxis(theme, plot.y, plot.rows), reverse: true },
    under(pen, at) {
      setText(pen, theme, plot.rows.length > 8 ? 11 : 18);
      plot.counts.forEach((row, r) =>
        row.forEach((count, c) => {
          const [left, top] = at([c - 0.49, r - 0.485]);
          const [right, bottom] = at([c + 0.49, r + 0.485]);
          pen.fillStyle = faded(colourOf(theme, 0), 0.05 + (0.5 * count) / largest);
          pen.fillRect(left, top, right - left, bottom - top);
          pen.fillStyle = count === 0 ? theme.muted : theme.ink;
          pen.fillText(brief(count), ...at([c, r]));
        }),
      );
    },
  });
}
