import { seededRandom, type fc } from 'kmeans-kit';
import { seed } from './arbitraries';
import type { Blobs } from './blobs';
import { fairIndex, shuffled } from './chance';
import type { Scaling } from './fits';
import { upTo } from './lists';

// Small data sets for the functions that run a whole project. Once a layout is scaled, its number
// of groups is the elbow, and 25 restarts find those very groups: a right solution misses either
// less than once in 10¹². test/graders/layouts.test.ts measures that. The one exception is
// `NEEDS_RESTARTS`, whose groups are meant to be hard to find.

/** Each group is written as points with a space between them. */
export function layout(...groups: string[]): Blobs {
  const members = groups.map((group) => group.split(' '));
  return {
    points: members.flat().map((point) => point.split(',').map(Number)),
    labels: members.flatMap((group, label) => group.map(() => label)),
    k: groups.length,
  };
}

/** Each column alone shows only two of these three groups. */
export const CORNER = layout(
  '10,11 12,14 15,10 13,16',
  '11,80 14,83 16,87',
  '80,82 82,86 85,81 87,85 84,89',
);

/** Two near pairs of groups, which the silhouette takes for two groups. */
export const NESTED = layout(
  '10,10 11,13 13,11 14,14',
  '25,22 26,25 28,23',
  '70,66 71,69 73,67 74,70 72,65',
  '86,79 88,82',
);

/** The highest k that a curve up to 10 can choose. One size has two digits, and some are equal. */
export const NINE_GROUPS = layout(
  '501,100',
  '100,502 103,500',
  '900,901 902,904 905,900',
  '102,101',
  '500,500 501,503 502,506 503,501 504,504 505,507 506,502 507,505 508,508 509,509',
  '903,103 900,105',
  '101,900 104,902 100,905 106,906',
  '504,902',
  '901,501 904,505 906,500',
);

/** Just 11 distinct points, so that a curve beyond k = 10 falls to 0. */
export const REPEATS = layout(
  '10,20 10,20 10,20 11,22 12,21 13,23 14,20',
  '90,70 91,73 92,71 92,71 93,74 94,72 95,70 95,70',
);

/** Two points nearly coincide, so the curve plunges at k = 10. That tilts its line: without it, k is 4. */
export const STEEP_END = layout(
  '1000,1000 1001,1000 1300,1100 2500,2200 2600,2500 2800,2300',
  '7000,6600 7100,6900 7300,6700 8600,7900 8800,8200',
);

export const FLAT = layout('10,4 11,4 12,4 13,4 14,4', '80,4 81,4 82,4 83,4', '170,4 171,4 172,4');

/**
 * A far point widens a column's range more than its deviation, so the two scalers disagree on
 * these: first on k, and then only on where the point [83, 12] belongs.
 */
export function scalerMatters(scaling: Scaling): Blobs[] {
  const [left, right] = ['12,27 3,26 6,34 5,26 8,26 9,26', '61,16 64,17 63,21 64,21 61,15 67,13'];
  const others = ['10,18 9,14 9,17 9,15 11,17 12,15', '61,86', '45,46'];
  return scaling === 'standard'
    ? [
        layout(`${left} 25,26`, right, '13,94'),
        layout(...others, '91,13 93,10 83,12', '84,19 80,18 83,19'),
      ]
    : [
        layout(left, '25,26', right, '13,94'),
        layout(...others, '91,13 93,10', '83,12 84,19 80,18 83,19'),
      ];
}

/** One k-means++ start finds these groups only 36 times in 100, so 25 miss them 1.4 times in 10⁵. */
export const NEEDS_RESTARTS = layout(
  '80 101 102 108 111',
  '146 157',
  '204 207 216 227',
  '240 255',
  '303',
);

/** Twelve points in 2, 3 or 4 groups of one size, which lie apart in both columns. */
export function twelveIn(k: number): Blobs {
  const labels = upTo(12).map((i) => i % k);
  return {
    points: labels.map((label, i) => [1000 * label + i, 1000 * label + (i % 5)]),
    labels,
    k,
  };
}

/** The same groups with each point changed, as by other units. */
export function moved<T extends Blobs>(data: T, move: (point: number[]) => number[]): T {
  return { ...data, points: data.points.map(move) };
}

/** Unscaled, these would be clustered by one column alone. */
export const LOPSIDED = [
  moved(CORNER, ([x, y]) => [x * 1000, y]),
  moved(CORNER, ([x, y]) => [x / 100, y]),
];

const EXPONENTS = [-5, -2, -1, 0, 3];

/** The same groups in another order and other units, so that no answer can be typed in. */
export function disguised(data: Blobs): fc.Arbitrary<Blobs> {
  return seed.map((n) => {
    const random = seededRandom(n);
    const below = (limit: number): number => fairIndex(random, limit);
    const units = data.points[0].map(() => {
      const [factor, offset, exponent] = [1 + below(9), below(99), EXPONENTS[below(5)]];
      return (x: number): number => Number(`${x * factor + offset}e${exponent}`);
    });
    const order = shuffled([...data.points.keys()], random);
    return {
      points: order.map((i) => data.points[i].map((x, j) => units[j](x))),
      labels: order.map((i) => data.labels[i]),
      k: data.k,
    };
  });
}
