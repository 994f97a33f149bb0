import type { Point, Scaler } from './types.js';
import { columns, mean, variance } from './warmup.js';

type Statistic = (values: number[]) => number;

const fit =
  (offset: Statistic, scale: Statistic) =>
  (points: readonly Point[]): Scaler => ({
    offset: columns(points).map(offset),
    scale: columns(points).map((values) => (new Set(values).size === 1 ? 1 : scale(values))),
  });

export const fitMinMax = fit(
  (values) => Math.min(...values),
  (values) => Math.max(...values) - Math.min(...values),
);
export const fitStandard = fit(mean, (values) => variance(values) ** 0.5);

export const transform = (points: readonly Point[], { offset, scale }: Scaler) =>
  points.map((point) => point.map((x, j) => (x - offset[j]) / scale[j]));
export const inverseTransform = (points: readonly Point[], { offset, scale }: Scaler) =>
  points.map((point) => point.map((x, j) => x * scale[j] + offset[j]));
