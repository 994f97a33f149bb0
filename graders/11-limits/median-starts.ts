import { manhattanDistance } from '../../solutions/limits';
import type { Point } from '../../solutions/types';
import { median, membersOf } from '../shared/lists';
import type { Method } from '../shared/loop';
import { startsFor, type Layout } from '../shared/loop-starts';
import { onALine } from '../shared/rows';
import { columnsOf, fromColumns } from '../shared/tables';

/** An update that puts each cluster that has points at their `centre`. */
export const movingTo =
  (centre: (members: Point[]) => number[]): Method['update'] =>
  (points, labels, previous) =>
    membersOf(points, labels, previous.length).map((members, c) =>
      members.length === 0 ? [...previous[c]] : centre(members),
    );

export const MEDIANS: Method = {
  distance: manhattanDistance,
  update: movingTo((members) => columnsOf(members).map(median)),
};

/**
 * Points on a line, placed so that each update wins exactly one more of them for centroid 0. The
 * points at the far end are the majority of cluster 1, so its median stays with them.
 */
function creeping(updates: number): Layout {
  const FAR = 1e6;
  const line = [0];
  for (let border = 0.4 * FAR; line.length < updates;) {
    const next = (median(line) + FAR) / 2;
    line.push((border + next) / 2);
    border = next;
  }
  return [onALine(...line, ...Array<number>(updates).fill(FAR)), onALine(-0.2 * FAR, FAR)];
}

export const medianStarts = startsFor(
  MEDIANS,
  [
    // Centroid 0 rests in the first update while centroid 1 moves, and then the other way round.
    [onALine(0, 3, 4, 9, 9), onALine(0, 2)],
    [onALine(7, 0, 3, 7), onALine(2, 0)],
    // Every move is downward, and then an order that differs as text.
    [onALine(9, 2, 1, 7, 6), onALine(9, 7)],
    [onALine(9, 10, 2), onALine(0)],
    // Euclidean distance picks another centroid at the start, and then at the end.
    [fromColumns([0, 5, 5], [1, 9, 5]), fromColumns([6, 7], [9, 3])],
    [fromColumns([6, 0, 8, 7], [1, 7, 1, 9]), fromColumns([2, 9], [0, 5])],
    // The second update moves one column only, and the sizes of the clusters come to rest early.
    [fromColumns([3, 7, 4, 6, 6, 1], [5, 9, 5, 9, 5, 3]), fromColumns([7, 1], [3, 8])],
    // The first update changes every single label.
    [
      fromColumns([5, 1, 7, 7, 4, 3], [9, 1, 5, 2, 5, 4], [8, 4, 4, 9, 0, 9]),
      fromColumns([1, 8, 8], [9, 6, 3], [4, 5, 3]),
    ],
    // Only the third centroid moves, and then only its third column.
    [onALine(-9, 0, 2, 9), onALine(-9, 0, 2)],
    [
      fromColumns([9, 1, 1, 1], [9, 1, 1, 1], [0, 0, 2, 9]),
      fromColumns([9, 1, 1], [9, 1, 1], [0, 0, 2]),
    ],
    // The first update only makes numbers trade places: in one centroid, and then in one column.
    [fromColumns([4, 2, 8, 2, 8], [8, 4, 2, 8, 7]), fromColumns([7, 2], [8, 6])],
    [fromColumns([6, 1, 4, 6, 2], [1, 7, 1, 2, 5]), fromColumns([2, 5], [1, 5])],
  ],
  creeping,
);
