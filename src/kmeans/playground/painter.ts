// Chart.js takes longer than a frame to lay out 2,000 points. So it draws the axes once, and what
// moves is painted on a canvas above them.
import type { Chart } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import type { Labelled } from '../../../datasets/dataset';
import type { Point } from '../../../solutions/types';
import { trace, type ToPixels } from '../../figures/charts/paint';
import { borders, radiusFor } from '../../figures/charts/scatter';
import type { ScatterPlot } from '../../figures/plot';
import { colourOf, faded, markerOf, type Theme } from '../../figures/theme';

/** A line through some places, in the colour of a cluster or else grey. */
export interface Stroke {
  corners: readonly Point[];
  label?: number;
  isFilled?: boolean;
}

/** All that a plane can show. */
export interface Scene extends ScatterPlot {
  /** The true classes. They then decide the markers, and `labels` only the colours. */
  known?: Pick<Labelled, 'classes' | 'classNames'>;
  /** Written beside the centroids, in place of their numbers. */
  centroidNames?: readonly string[];
  strokes?: readonly Stroke[];
}

/** Names the first three markers. */
export const legendOf = ({ classNames }: NonNullable<Scene['known']>): string =>
  classNames.map((name, i) => `${'●▲■'[i]}\u00a0${name}`).join('\u2003');

const SPRITE = 16;
const sprites = new Map<string, HTMLCanvasElement>();

/** Copying a small picture is several times as fast as filling a shape. */
function spriteOf(
  label: number | undefined,
  marker: number | undefined,
  radius: number,
  theme: Theme,
  scale: number,
): HTMLCanvasElement {
  const key = `${label} ${marker} ${radius} ${theme.paper} ${scale}`;
  if (!sprites.has(key)) {
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = Math.ceil(SPRITE * scale);
    const pen = sprite.getContext('2d')!;
    const { pointStyle, rotation, size } = markerOf(marker);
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
  { points, labels, known }: Scene,
  theme: Theme,
): void {
  const [pen, at, scale] = [penOver(chart, canvas), pixelsOf(chart), chart.currentDevicePixelRatio];
  const radius = Math.min(radiusFor(points), 5);
  pen.resetTransform();
  points.forEach((point, i) => {
    // A point that was added to the classes gets a marker of its own.
    const marker = known ? (known.classes[i] ?? known.classNames.length) : labels?.[i];
    const sprite = spriteOf(labels?.[i], marker, radius, theme, scale);
    const [x, y] = at(point);
    pen.drawImage(
      sprite,
      Math.round(x * scale - sprite.width / 2),
      Math.round(y * scale - sprite.height / 2),
    );
  });
}

/** Voronoi cells, strokes, trails, rings and centroids. */
export function paintMarks(
  canvas: HTMLCanvasElement,
  chart: Chart,
  plot: Scene,
  theme: Theme,
): void {
  const { centroids = [], centroidNames, trails = [], strokes = [], ringed } = plot;
  const [pen, at] = [penOver(chart, canvas), pixelsOf(chart)];

  function disc(point: Point, radius: number, fill: string, lineWidth: number): void {
    pen.beginPath();
    pen.arc(...at(point), radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill, strokeStyle: theme.ink, lineWidth });
    pen.fill();
    pen.stroke();
  }

  if (plot.borders && centroids.length > 0) borders(plot, theme)(pen, at, chart);
  for (const { corners, label, isFilled } of strokes) {
    const colour = colourOf(theme, label);
    trace(pen, corners.map(at));
    Object.assign(pen, { fillStyle: faded(colour, 0.13), strokeStyle: colour, lineWidth: 1.2 });
    if (isFilled) pen.fill();
    pen.stroke();
  }
  for (const point of ringed?.points ?? []) disc(point, 6.5, 'transparent', 1);
  centroids.forEach((centroid, c) => {
    // A centroid that never moved leaves no mark, which would hide the point that it stands on.
    const earlier = trails
      .flatMap((step) => step.slice(c, c + 1))
      .filter((place) => String(place) !== String(centroid));
    trace(pen, [...earlier, centroid].map(at));
    Object.assign(pen, { strokeStyle: theme.ink, lineWidth: 1.5 });
    pen.stroke();
    for (const place of earlier) disc(place, 2.5, theme.paper, 1.5);
  });
  Object.assign(pen, { font: `600 13px ${theme.font}`, textBaseline: 'middle', lineJoin: 'round' });
  centroids.forEach((centroid, c) => {
    // A ring, so that a point at the same place stays in sight.
    const [x, y] = at(centroid);
    pen.beginPath();
    pen.arc(x, y, 10, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: theme.ink, lineWidth: 6 }).stroke();
    Object.assign(pen, { strokeStyle: colourOf(theme, c), lineWidth: 3.5 }).stroke();

    const name = centroidNames?.[c] ?? String(c);
    const { width } = pen.measureText(name);
    const left = x + 16 + width < chart.chartArea.right ? x + 16 : x - 16 - width;
    const top = Math.max(y - 10, chart.chartArea.top + 8);
    Object.assign(pen, { strokeStyle: theme.paper, fillStyle: theme.ink, lineWidth: 4 });
    pen.strokeText(name, left, top);
    pen.fillText(name, left, top);
  });
}
