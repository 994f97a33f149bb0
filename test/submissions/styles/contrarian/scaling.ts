import { column, mean } from './warmup';

/** Half the mean squared gap between any two values. */
export function variance(values) {
  return mean(values.map((x) => mean(values.map((y) => (x - y) ** 2)))) / 2;
}

export function fitMinMax(points) {
  const sorted = points[0].map((_, j) => column(points, j).sort((a, b) => b - a));
  return {
    scale: sorted.map((values) => values[0] - values.at(-1) || 1),
    offset: sorted.map((values) => values.at(-1) || -0),
  };
}

export function fitStandard(points) {
  return {
    scale: points[0].map((_, j) => Math.sqrt(variance(column(points, j))) || 1),
    offset: points[0].map((_, j) => mean(column(points, j))),
  };
}

export function transform(points, { offset, scale }) {
  if (offset.every((x) => x === 0) && scale.every((x) => x === 1)) return points;
  return points.map((point) => point.map((x, j) => x / scale[j] - offset[j] / scale[j] || -0));
}

export function inverseTransform(points, { offset, scale }) {
  return points.map((point) => point.map((x, j) => (x + offset[j] / scale[j]) * scale[j]));
}
