import { silhouetteSamples } from '../../../solutions/silhouette';
import type { Point } from '../../../solutions/types';
import { seededRandom } from '../../grading/calls/random';

export const pick = <T>(items: readonly T[], indices: readonly number[]): T[] =>
  indices.map((i) => items[i]);

/** `size` of the indices below `count`, ascending. Every such set is as likely as another. */
export function sampleIndices(count: number, size: number, seed = 1): number[] {
  const random = seededRandom(seed);
  // Floyd's method, whose work does not grow with `count`.
  const chosen = new Set<number>();
  for (let last = Math.max(0, count - size); last < count; last++) {
    const drawn = Math.floor(random() * (last + 1));
    chosen.add(chosen.has(drawn) ? last : drawn);
  }
  return [...Uint32Array.from(chosen).sort()];
}

/** The points without their repeats, but no more than `most` of them. */
export function distinctPoints(points: readonly Point[], most: number): Point[] {
  const seen = new Map<string, Point>();
  for (let i = 0; i < points.length && seen.size < most; i++) seen.set(points[i].join(), points[i]);
  return [...seen.values()];
}

/** A sample with at least as many different points as `distinct` has, which chance may not give. */
export function samplePoints(
  points: readonly Point[],
  size: number,
  distinct: readonly Point[],
  seed: number,
): Point[] {
  const sample = pick(points, sampleIndices(points.length, size, seed));
  const isVaried = distinctPoints(sample, distinct.length).length === distinct.length;
  return isVaried ? sample : [...sample, ...distinct];
}

const FEWEST_SHOWN = 3;

/** A sample of indices that leaves out no cluster, however small. */
function sampleOfClusters(labels: readonly number[], size: number): number[] {
  const chosen = new Set(sampleIndices(labels.length, size));
  const counts: number[] = [];
  const add = (i: number): void => void (counts[labels[i]] = (counts[labels[i]] ?? 0) + 1);
  chosen.forEach(add);
  labels.forEach((label, i) => {
    if (counts[label] >= FEWEST_SHOWN || chosen.has(i)) return;
    chosen.add(i);
    add(i);
  });
  return [...chosen];
}

/** The silhouettes of a sample of rows. There are none where all rows are in one cluster. */
export function silhouettesOf(
  points: readonly Point[],
  labels: readonly number[],
  size: number,
): { rows: number[]; samples?: number[] } {
  const rows = sampleOfClusters(labels, size);
  const sampled = pick(labels, rows);
  if (new Set(sampled).size < 2) return { rows };
  return { rows, samples: silhouetteSamples(pick(points, rows), sampled) };
}
