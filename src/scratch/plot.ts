import { flawIn } from '../figures/flaw';
import { imagePlot, type Picture } from '../figures/image';
import type { Plot } from '../figures/plot';
import { show } from '../grading/values/show';

type Point = readonly number[];

export interface PlotOptions {
  title?: string;
  x?: string;
  y?: string;
}

export interface ScatterOptions extends PlotOptions {
  labels?: readonly number[];
  centroids?: readonly Point[];
}

export interface Plotter {
  scatter(points: readonly Point[], options?: ScatterOptions): void;
  line(values: readonly number[], options?: PlotOptions): void;
  image(picture: Picture, options?: Pick<PlotOptions, 'title'>): void;
}

/** A script is not type-checked when it runs, so its arguments may be anything. */
function listOf(value: unknown, name: string): unknown[] {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as unknown[]);
  throw new TypeError(`${name} is ${shown(value)}, but should be an array.`);
}

function numbersOf(value: unknown, name: string): number[] {
  const list = listOf(value, name);
  const odd = list.findIndex((item) => !Number.isFinite(item));
  if (odd < 0) return list as number[];
  throw new TypeError(`${name}[${odd}] is ${shown(list[odd])}, but should be a finite number.`);
}

const pointsOf = (value: unknown, name: string): number[][] =>
  listOf(value, name).map((point, i) => numbersOf(point, `${name}[${i}]`));

const shown = (value: unknown): string => show(value, { maxValues: 5 });

/** The `plot` of a script. It hands each plot that can be drawn to `save`. */
export function plotter(save: (plot: Plot) => void): Plotter {
  function draw(plot: Plot): void {
    const flaw = flawIn(plot);
    if (flaw) throw new RangeError(`This cannot be drawn: ${flaw}.`);
    save(plot);
  }

  return {
    scatter(given, { title = '', x = 'column 0', y = 'column 1', ...extras } = {}) {
      const points = pointsOf(given, 'points');
      const labels = extras.labels && numbersOf(extras.labels, 'labels');
      const centroids = extras.centroids && pointsOf(extras.centroids, 'centroids');
      if (labels && labels.length !== points.length) {
        throw new RangeError(`There are ${points.length} points, but ${labels.length} labels.`);
      }
      draw({ kind: 'scatter', title, x, y, points, labels, centroids });
    },
    line(values, { title = '', x = '', y = '' } = {}) {
      draw({ kind: 'line', title, x, y, firstX: 1, values: numbersOf(values, 'values') });
    },
    image({ width, height, pixels }, { title = '' } = {}) {
      draw(imagePlot({ width, height, pixels: pointsOf(pixels, 'pixels') }, title));
    },
  };
}
