import { fc, seededRandom } from 'kmeans-kit';
import type { Random } from '../../solutions/types';
import { between, seed, type Range } from './arbitraries';
import { fairIndex, shuffled } from './chance';
import { upTo } from './lists';

/** Distinct points in `k` groups, and the group of each. */
export interface Blobs {
  points: number[][];
  labels: number[];
  k: number;
}

export interface BlobSize {
  /** From 2 to 6. */
  k: Range;
  columns: Range;
  /** At least this many points, up to 15. Without it, the groups have 3, 4, 5, … points. */
  rows?: number;
}

const GAP = 1000;
const WIDTH = 10;
const SMALLEST_GROUP = 3;

function blobsOf(k: number, columns: number, rows: number, random: Random): Blobs {
  // No two groups share a slot in any column, so they stay apart however the columns are scaled.
  const slots = upTo(columns).map(() => shuffled(upTo(k), random));
  const smallest = Math.max(SMALLEST_GROUP, Math.ceil(rows / k - (k - 1) / 2));
  const members = upTo(k).flatMap((label) => {
    const group = new Map<string, number[]>();
    while (group.size < smallest + label) {
      const point = slots.map((slot) => slot[label] * GAP + fairIndex(random, WIDTH));
      group.set(String(point), point);
    }
    return [...group.values()].map((point) => ({ point, label }));
  });
  const mixed = shuffled(members, random);
  return { points: mixed.map(({ point }) => point), labels: mixed.map(({ label }) => label), k };
}

/**
 * Groups of unequal sizes, in shuffled rows. Every value is a whole number: a multiple of 1000,
 * plus 0 to 9. Columns may be shifted, stretched by like amounts, or min-max or standard scaled.
 *
 * One k-means++ start misses a group less than once in 100, so 25 restarts find these very groups.
 * `k` is the silhouette's winner for any maxK from k to 10, and the elbow for any from k + 1 to 10,
 * while maxK is below the number of points. test/graders/blobs.test.ts holds them to that.
 */
export function blobs({ k, columns, rows = 0 }: BlobSize): fc.Arbitrary<Blobs> {
  return fc
    .tuple(between(k), between(columns), seed)
    .map(([groups, width, n]) => blobsOf(groups, width, rows, seededRandom(n)));
}
