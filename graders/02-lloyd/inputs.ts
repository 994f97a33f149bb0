import { fc } from 'kmeans-kit';
import { iris } from '../../datasets/iris';
import { inertia } from '../../solutions/inertia';
import { assign } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { between } from '../shared/arbitraries';
import { MEANS } from '../shared/loop';
import { hasOneCourse, startOf, startsFor, type Layout, type Start } from '../shared/loop-starts';
import { onALine } from '../shared/rows';
import { fromColumns } from '../shared/tables';

/**
 * Points on a line, placed so that each update wins exactly one more of them for centroid 0. Real
 * data settles long before the default cap; this takes as many updates as we like.
 */
function creeping(updates: number): Layout {
  const line = [0];
  let [leftSum, rightSum, rightCount] = [0, 1000 * (updates + 1), updates + 1];
  let border = 499;
  while (rightCount > 1) {
    const next = (leftSum / line.length + rightSum / rightCount) / 2;
    const x = (border + next) / 2;
    line.push(x);
    [leftSum, rightSum, rightCount, border] = [leftSum + x, rightSum - x, rightCount - 1, next];
  }
  return [onALine(...line, rightSum), onALine(0, 1000)];
}

export const lloydStarts = startsFor(
  MEANS,
  [
    // Centroid 0 rests in the first update while centroid 1 moves, and then the other way round.
    [onALine(0, 2, 3, 9), onALine(0, 2)],
    [onALine(0, 2, 3, 9), onALine(2, 0)],
    // Every move is downward.
    [onALine(0, 6, 7, 9), onALine(7, 9)],
    // Only the first column moves, and then only the third column of the third centroid.
    [fromColumns([0, 2, 3, 9], [1, 1, 1, 1]), fromColumns([0, 2], [1, 1])],
    [
      fromColumns([9, 1, 1, 1], [9, 1, 1, 1], [0, 0, 2, 9]),
      fromColumns([9, 1, 1], [9, 1, 1], [0, 0, 2]),
    ],
    // Two points trade places, so the sizes of the clusters stay the same.
    [fromColumns([0, 1, 8, 9, 0, 9], [0, 3, 0, 3, 1, 2]), fromColumns([4, 5], [0, 4])],
    // The first moves cancel: one coordinate goes down as far as the other goes up.
    [fromColumns([0, 2, 8], [9, 9, 3]), fromColumns([0, 2], [9, 9])],
    // The first update only makes numbers trade places: in one centroid, and then in one column.
    [fromColumns([5, 1, 4, 1, 6], [9, 0, 6, 0, 2]), fromColumns([9, 3], [5, 2])],
    [fromColumns([0, 3, 9, 6], [2, 2, 0, 7]), fromColumns([0, 6], [3, 2])],
  ],
  creeping,
);

/** The petals of the real iris data, from three flowers picked by chance. */
export const irisStarts: fc.Arbitrary<Start> = fc
  .noShrink(fc.uniqueArray(between([0, 149]), { minLength: 3, maxLength: 3 }))
  .map((rows) => {
    const petals = iris().points.map((flower) => flower.slice(2));
    return startOf(MEANS, [petals, rows.map((row) => petals[row])]);
  })
  .filter((start) => start.steps.length > 2 && hasOneCourse(MEANS, start));

/** The inertia of these centroids, with every point at its nearest. */
export function costOf(points: readonly Point[], centroids: readonly Point[]): number {
  return inertia(points, assign(points, centroids), centroids);
}
