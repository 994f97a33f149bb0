import { assign, squaredDistance } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import type { Fit } from './engine';
import { sizesOf } from './extend';
import { pick, sampleIndices } from './sample';

/** A far row is this many times as far from every sizeable cluster as 95% of the rows are. */
const FAR = 4;
const USUAL = 0.95;

/** Whether a cluster is a handful of rows beside many. */
export const isTiny = (size: number, rows: number): boolean =>
  size <= Math.max(rows / 200, Math.min(3, rows / 10));

/** The indices of the points that belong with no sizeable cluster. */
export function farRows(points: readonly Point[], { centroids, labels }: Fit): number[] {
  const isSizeable = sizesOf(labels, centroids.length).map((size) => !isTiny(size, points.length));
  const sizeable = centroids.filter((_, c) => isSizeable[c]);
  if (sizeable.length === 0) return [];
  const costAt = (i: number): number =>
    squaredDistance(
      points[i],
      isSizeable[labels[i]]
        ? centroids[labels[i]]
        : pick(sizeable, assign([points[i]], sizeable))[0],
    );

  const costs = sampleIndices(points.length, 2000)
    .filter((i) => isSizeable[labels[i]])
    .map(costAt)
    .sort((a, b) => a - b);
  const limit = FAR ** 2 * costs[Math.floor(USUAL * costs.length)];
  const far: number[] = [];
  for (let i = 0; i < points.length; i++) if (costAt(i) > limit) far.push(i);
  return far;
}
