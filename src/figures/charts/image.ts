import { coloursOf } from '../image';
import type { ImagePlot } from '../plot';
import type { Theme } from '../theme';
import { frame, type Config } from './frame';

export function imageChart(plot: ImagePlot, theme: Theme): Config {
  const { width, height } = plot;
  const colours = coloursOf(plot);
  return frame(plot, theme, {
    datasets: [],
    x: { display: false },
    y: { display: false },
    under(pen, _, { chartArea: area, currentDevicePixelRatio: sharpness }) {
      const size = Math.min(area.width / width, area.height / height);
      const left = area.left + (area.width - size * width) / 2;
      // An edge between two of the screen's pixels would let the paper show through.
      const edge = (start: number, i: number): number =>
        Math.round((start + i * size) * sharpness) / sharpness;
      for (const [i, colour] of colours.entries()) {
        const [column, row] = [i % width, Math.floor(i / width)];
        const [x, y] = [edge(left, column), edge(area.top, row)];
        pen.fillStyle = `#${colour}`;
        pen.fillRect(x, y, edge(left, column + 1) - x, edge(area.top, row + 1) - y);
      }
    },
  });
}
