import { column, mean } from './warmup';

const fit = (centre, spread) => (points) => {
  const columns = points[0].map((_, j) => column(points, j));
  // Rounding leaves a constant column far less spread than this.
  return {
    offset: columns.map(centre),
    scale: columns.map(spread).map((x) => (x < 1e-12 ? 1 : x)),
  };
};

const lowest = (values) => Math.min(...values);

function deviation(values) {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((x) => (x - centre) ** 2)));
}

export const fitMinMax = fit(lowest, (values) => Math.max(...values) - lowest(values));
export const fitStandard = fit(mean, deviation);

export const transform = (points, { offset, scale }) =>
  points.map((point) => point.map((x, j) => (x - offset[j]) / scale[j]));

export const inverseTransform = (points, { offset, scale }) =>
  points.map((point) => point.map((x, j) => x * scale[j] + offset[j]));
