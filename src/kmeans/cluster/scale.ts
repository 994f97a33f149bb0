import { expOf, logOf, shiftFor } from './long-tail';
import type { Scaling } from './options';

/** How one column is scaled. It has a `shift` if its logarithm is taken first. */
export interface Scale {
  shift?: number;
  offset: number;
  size: number;
}

type Fit = (values: Float64Array) => Scale;

// These are lesson 1's scalers for one column. Its own take rows, and would hold a long table twice.
const fitStandard: Fit = (values) => {
  let [total, squares] = [0, 0];
  // Counting from the first value keeps a constant column free of rounding.
  for (let i = 0; i < values.length; i++) total += values[i] - values[0];
  const offset = values[0] + total / values.length;
  for (let i = 0; i < values.length; i++) squares += (values[i] - offset) ** 2;
  return { offset, size: Math.sqrt(squares / values.length) || 1 };
};

const FITS: Record<Scaling, Fit> = {
  auto(values) {
    const shift = shiftFor(values);
    return { ...fitStandard(shift ? values.map((value) => logOf(value, shift)) : values), shift };
  },
  standard: fitStandard,
  minmax(values) {
    const offset = values.reduce((a, b) => Math.min(a, b));
    return { offset, size: values.reduce((a, b) => Math.max(a, b)) - offset || 1 };
  },
  none: () => ({ offset: 0, size: 1 }),
};

export const fitScales = (columns: readonly Float64Array[], scaling: Scaling): Scale[] =>
  columns.map(FITS[scaling]);

const scaled = (value: number, { shift, offset, size }: Scale): number =>
  (logOf(value, shift) - offset) / size;

export const unscaledPoint = (point: readonly number[], scales: readonly Scale[]): number[] =>
  scales.map(({ shift, offset, size }, j) => expOf(point[j] * size + offset, shift));

export function scaledPoints(
  columns: readonly Float64Array[],
  scales: readonly Scale[],
): number[][] {
  return Array.from({ length: columns[0].length }, (_, i) => {
    // A list of exactly this length: one that grew would keep room to spare.
    const point: number[] = Array(scales.length);
    for (let j = 0; j < point.length; j++) point[j] = scaled(columns[j][i], scales[j]);
    return point;
  });
}
