import { fc, seededRandom } from 'kmeans-kit';
import { silhouetteSamples } from '../../solutions/silhouette';
import {
  between,
  distinctCount,
  listOf,
  seed,
  TINY,
  VARIED,
  withPoints,
  type Size,
} from '../shared/arbitraries';
import { fairIndex, shuffled } from '../shared/chance';
import { onALine } from '../shared/rows';

export interface Clustered {
  points: number[][];
  labels: number[];
}

export const TWO_CLUSTERS: Size = { ...TINY, rows: [4, 5], k: [2, 2] };
export const THREE_CLUSTERS: Size = { ...TINY, rows: [6, 6], k: [3, 3] };
export const MANY_CLUSTERS: Size = { ...VARIED, rows: [9, 16], k: [3, 5] };

/** Zeros are a lazy answer, so an input must have a silhouette, and a mean, that is not 0. */
const isTelling = ({ points, labels }: Clustered): boolean =>
  Math.abs(silhouetteSamples(points, labels).reduce((a, b) => a + b)) > 0.01;

/**
 * Distinct points, labelled 0 to k − 1 in no order, with two or more in each cluster. The labels
 * ignore where the points lie, so many silhouettes are negative. `rows` must allow 2·k points.
 */
export function clustered(size: Size): fc.Arbitrary<Clustered> {
  const rows = withPoints(size, (point) => listOf(point, size.rows));
  return fc
    .tuple(
      rows.filter((points) => distinctCount(points) === points.length),
      between(size.k),
      seed,
    )
    .map(([points, most, n]) => {
      const random = seededRandom(n);
      const k = Math.min(most, points.length >> 1);
      const labels = points.map((_, i) => (i < 2 * k ? i % k : fairIndex(random, k)));
      return { points, labels: shuffled(labels, random) };
    })
    .filter(isTelling);
}

/** The same clusters under other numbers, up to `highest`. */
export function renumbered(
  inputs: fc.Arbitrary<Clustered>,
  highest: number,
): fc.Arbitrary<Clustered> {
  const numbers = fc.uniqueArray(between([1, highest]), { minLength: 6, maxLength: 6 });
  return fc.tuple(inputs, numbers).map(([{ points, labels }, names]) => ({
    points,
    labels: labels.map((label) => names[label]),
  }));
}

const line = (values: number[], labels: number[]): Clustered => ({
  points: onALine(...values),
  labels,
});

export const LONE_POINTS = [
  line([0, 2, 9], [0, 0, 1]),
  line([5, 0, 1, 8], [0, 1, 1, 2]),
  line([0, 3, 4, 8, 9], [0, 0, 1, 2, 2]),
];

export const ALL_ALONE = line([1, 4], [0, 1]);

/** Another point with the same numbers is still another point. */
export const TWINS = [
  line([0, 0, 3, 8, 9], [0, 0, 0, 1, 1]),
  line([1, 1, 5, 7], [0, 0, 1, 1]),
  line([0, 2, 2, 6, 7], [0, 0, 1, 1, 1]),
];

/** a = b = 0 for the first four points; b alone is 0 for the first point of the second. */
export const ZERO_DISTANCES = [
  line([1, 1, 1, 1, 5, 7], [0, 0, 1, 1, 2, 2]),
  line([1, 4, 1, 1], [0, 0, 1, 1]),
];

/** Farther apart than 1e9, from which a search for the nearest cluster might start. */
export const VAST = line([0, 1e11, 4e11, 6e11], [0, 0, 1, 1]);

/** So close together that a tiny number added to a distance shows. */
export const MINUTE = line([0, 0.0001, 0.0004, 0.0006], [0, 0, 1, 1]);

/** Every distance is just above the 1e-9 that may count as 0. */
export const NEARLY_ZERO = line([0, 2e-9, 7e-9, 9e-9], [0, 0, 1, 1]);

export const GAPS = [
  line([0, 1, 4, 6], [1, 1, 2, 2]),
  line([0, 1, 4, 6], [0, 0, 2, 2]),
  line([0, 1, 4, 6, 8, 9], [999, 999, 10, 10, 9, 9]),
];
