import { kMeans } from '../../../solutions/seeding';
import { mean } from '../../../solutions/warmup';
import { seededRandom } from '../../grading/calls/random';
import { sizesOf } from './extend';
import { sampleIndices } from './sample';

/** A column is judged by evenly spaced values of a sorted sample. */
const JUDGED = { sample: 4000, values: 250 };
/** The share left off at each end, since a few wild values are no tail. */
const TRIMMED = 0.01;
const FEWEST_VALUES = 8;
/** By skewness. A column that only leans must gain clearly from the logarithm. */
const [LEANING, LOPSIDED, CLEAR_GAIN] = [0.2, 1, 0.1];
/** The share of the values that count as small. */
const SMALL = 0.05;
const MOST_GROUPS = 6;

/** Like the logarithm well above `shift`, but it keeps 0 at 0 and mirrors negative values. */
export const logOf = (value: number, shift?: number): number =>
  shift ? Math.sign(value) * Math.log1p(Math.abs(value) / shift) : value;

export const expOf = (value: number, shift?: number): number =>
  shift ? Math.sign(value) * Math.expm1(Math.abs(value)) * shift : value;

/** The shift for a column with a long tail. It is one of its small values, so units do not matter. */
export function shiftFor(column: Float64Array): number | undefined {
  const values = outlineOf(column);
  if (new Set(values).size < FEWEST_VALUES) return undefined;
  const side = Math.sign(mean(values));
  const lean = side * skewness(values);
  if (!(lean > LEANING)) return undefined;

  // A group that lies across 0 must not be torn in two, so all of it counts as small.
  const sizes = values
    .filter((value) => value !== 0)
    .map(Math.abs)
    .sort((a, b) => a - b);
  const across = 2 * values.filter((value) => side * value < 0).length;
  const shift = sizes.at(Math.max(SMALL * sizes.length, across));
  if (!shift) return undefined;

  // A small group far out is lopsided too, but there the logarithm would spoil groups that were even.
  const shrinking = mean(values.map((value) => Math.log(shift + Math.abs(value))));
  const logs = values.map((value) => logOf(value, shift));
  const gain = misfit(values) - (misfit(logs) + shrinking);
  return gain > (lean > LOPSIDED ? 0 : CLEAR_GAIN) ? shift : undefined;
}

function outlineOf(column: Float64Array): number[] {
  const sorted = Float64Array.from(
    sampleIndices(column.length, JUDGED.sample),
    (i) => column[i],
  ).sort();
  const ends = Math.ceil(TRIMMED * sorted.length);
  const kept = sorted.subarray(ends, -ends);
  const length = Math.min(JUDGED.values, kept.length);
  return Array.from({ length }, (_, i) => kept[Math.floor(((i + 0.5) * kept.length) / length)]);
}

function skewness(values: readonly number[]): number {
  const centre = mean(values);
  const moment = (power: number): number => mean(values.map((value) => (value - centre) ** power));
  return moment(3) / moment(2) ** 1.5;
}

/**
 * How badly a few bell curves of one width, which is what k-means expects, fit the values: the
 * negative log-likelihood of a value, but for a constant.
 */
function misfit(values: readonly number[]): number {
  const { length } = values;
  const points = values.map((value) => [value]);
  const most = Math.min(MOST_GROUPS, Math.floor(new Set(values).size / 4));
  const misfits = Array.from({ length: most }, (_, i) => {
    const { labels, inertia } = kMeans(points, i + 1, seededRandom(1), 2);
    const sizes = sizesOf(labels, i + 1);
    return Math.log(inertia / length) / 2 - mean(labels.map((c) => Math.log(sizes[c] / length)));
  });
  return Math.min(...misfits);
}
