// Chart.js takes longer than a frame to lay out 2,000 points. So it draws the axes once, and what
// moves is painted on a canvas above them.
import type { Chart } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import type { Point } from '../../../solutions/types';
import { trace, type ToPixels } from '../../figures/charts/paint';
import { borders, radiusFor } from '../../figures/charts/scatter';
import type { ScatterPlot } from '../../figures/plot';
import { colourOf, faded, markerOf, type Theme } from '../../figures/theme';

const SPRITE = 14;
const sprites = new Map<string, HTMLCanvasElement>();

/** Copying a small picture is several times as fast as filling a shape. */
function spriteOf(
  label: number | undefined,
  radius: number,
  theme: Theme,
  scale: number,
): HTMLCanvasElement {
  const key = [label, radius, theme.paper, scale].join();
  if (!sprites.has(key)) {
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = Math.ceil(SPRITE * scale);
    const pen = sprite.getContext('2d')!;
    const { pointStyle, rotation, size } = markerOf(label);
    pen.fillStyle = faded(colourOf(theme, label), 0.82);
    const look = { pointStyle, rotation, radius: radius * size * scale, borderWidth: 0 };
    drawPoint(pen, look, sprite.width / 2, sprite.height / 2);
    sprites.set(key, sprite);
  }
  return sprites.get(key)!;
}

export const pixelsOf =
  ({ scales: { x, y } }: Chart): ToPixels =>
  (point) => [x.getPixelForValue(point[0]), y.getPixelForValue(point[1])];

/** Clears a canvas that lies over the chart, and gives a pen that stays within the axes. */
function penOver(chart: Chart, canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const { width, height } = chart.canvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d')!;
  const { left, top, right, bottom } = chart.chartArea;
  pen.reset();
  pen.scale(chart.currentDevicePixelRatio, chart.currentDevicePixelRatio);
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  return pen;
}

export function paintPoints(
  canvas: HTMLCanvasElement,
  chart: Chart,
  { points, labels }: ScatterPlot,
  theme: Theme,
): void {
  const [pen, at, scale] = [penOver(chart, canvas), pixelsOf(chart), chart.currentDevicePixelRatio];
  const radius = Math.min(radiusFor(points), 4);
  const byLabel = new Map(
    [...new Set(labels ?? [undefined])].map((label) => [
      label,
      spriteOf(label, radius, theme, scale),
    ]),
  );
  pen.resetTransform();
  points.forEach((point, i) => {
    const [sprite, [x, y]] = [byLabel.get(labels?.[i])!, at(point)];
    pen.drawImage(
      sprite,
      Math.round(x * scale - sprite.width / 2),
      Math.round(y * scale - sprite.height / 2),
    );
  });
}

/** Voronoi cells, trails, rings and centroids. */
export function paintMarks(
  canvas: HTMLCanvasElement,
  chart: Chart,
  plot: ScatterPlot,
  theme: Theme,
): void {
  const { centroids = [], trails = [], ringed } = plot;
  const [pen, at] = [penOver(chart, canvas), pixelsOf(chart)];

  function disc(point: Point, radius: number, fill: string, lineWidth: number): void {
    pen.beginPath();
    pen.arc(...at(point), radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill, strokeStyle: theme.ink, lineWidth });
    pen.fill();
    pen.stroke();
  }

  if (plot.borders && centroids.length > 0) borders(plot, theme)(pen, at, chart);
  for (const point of ringed?.points ?? []) disc(point, 6.5, 'transparent', 1);
  centroids.forEach((centroid, c) => {
    const earlier = trails.filter((step) => c in step).map((step) => step[c]);
    trace(pen, [...earlier, centroid].map(at));
    Object.assign(pen, { strokeStyle: theme.ink, lineWidth: 1.5 });
    pen.stroke();
    for (const place of earlier) disc(place, 2.5, theme.paper, 1.5);
  });
  Object.assign(pen, {
    font: `600 12px ${theme.font}`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  centroids.forEach((centroid, c) => {
    disc(centroid, 12, colourOf(theme, c), 1.5);
    disc(centroid, 8, theme.paper, 0.01);
    pen.fillStyle = theme.ink;
    pen.fillText(String(c), at(centroid)[0], at(centroid)[1] + 0.5);
  });
}
