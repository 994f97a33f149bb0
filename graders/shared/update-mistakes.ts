import type { Mistake } from 'kmeans-kit';
import type { Point } from '../../solutions/types';
import { notReset, runningTotals } from './total-slips';

type Labels = readonly number[];

/** An update of the centroids, whose last two arguments are the labels and the previous centroids. */
type Update<Data extends unknown[]> = (...args: [...Data, Labels, readonly Point[]]) => number[][];

/** Mistakes in which centroids an update gives and where it puts them, whatever a centre is. */
export function bookkeepingMistakes<Data extends unknown[]>(
  right: Update<Data>,
): Mistake<Update<Data>>[] {
  const after =
    (
      update: Update<Data>,
      change: (rows: number[][], labels: Labels, previous: Point[]) => unknown[],
    ): Update<Data> =>
    (...args) =>
      change(update(...args), args.at(-2) as Labels, args.at(-1) as Point[]) as number[][];

  /** Right but for empty clusters, each of which gives the rows that `instead` returns. */
  const whenEmpty = (instead: (old: Point) => unknown[]): Update<Data> =>
    after(right, (rows, labels) =>
      rows.flatMap((row, c) => (labels.includes(c) ? [row] : instead(row))),
    );

  /** The centroids that `stays` picks keep their old place. */
  const staying = (stays: (labels: Labels, c: number) => boolean): Update<Data> =>
    after(right, (rows, labels, previous) =>
      rows.map((row, c) => (stays(labels, c) ? previous[c] : row)),
    );

  const counting = (k: (labels: Labels) => number, update: Update<Data>): Update<Data> =>
    after(update, (rows, labels) => rows.slice(0, k(labels)));

  const toNaN = whenEmpty((old) => [old.map(() => NaN)]);

  return [
    {
      id: 'update-empty-nan',
      name: 'averaging a cluster that has no points',
      explanation: '0 / 0 is NaN.',
      question: 'When no point has its label, where should a centroid stay?',
      implementations: [toNaN],
    },
    {
      id: 'update-empty-unhandled',
      name: 'expecting every cluster to have a point',
      explanation: 'an empty cluster has no first member to look at, and nothing to add up.',
      question: 'When no point has its label, where should a centroid stay?',
      implementations: [
        whenEmpty(() => [[]]),
        whenEmpty(() => [undefined]),
        whenEmpty(() => {
          throw new TypeError('no first member');
        }),
      ],
    },
    {
      id: 'update-empty-to-origin',
      name: 'sending an empty cluster to the origin',
      explanation: 'that avoids NaN, but the centroid jumps to where there may be no data at all.',
      question: 'Which argument says where that centroid was?',
      implementations: [whenEmpty((old) => [old.map(() => 0)])],
    },
    {
      id: 'update-zero-taken-for-empty',
      name: 'taking a coordinate of 0 for a sign of an empty cluster',
      explanation: '`||` replaces 0 as well as NaN, and points can add up to 0.',
      question: 'What do you count to find out whether a cluster is empty?',
      implementations: [
        after(right, (rows, _, previous) =>
          rows.map((row, c) => row.map((x, j) => x || previous[c][j])),
        ),
        after(right, (rows, _, previous) =>
          rows.map((row, c) => (row.some(Boolean) ? row : previous[c])),
        ),
      ],
    },
    {
      id: 'update-lone-taken-for-empty',
      name: 'treating a cluster of one point as empty',
      explanation: 'one point is enough for a mean, and the centroid moves onto it.',
      question: 'For which one count should a centroid stay where it was?',
      implementations: [staying((labels, c) => labels.indexOf(c) === labels.lastIndexOf(c))],
    },
    {
      id: 'js-falsy-zero-label',
      name: 'leaving out cluster 0',
      explanation: 'clusters count from 0, and in an `if`, a label of 0 counts as false.',
      question: 'What happens in your code to a point whose label is 0?',
      implementations: [staying((_, c) => c === 0)],
    },
    {
      ...notReset('column'),
      implementations: [
        after(right, (rows, labels) =>
          rows.map((row, c) => (labels.includes(c) ? runningTotals(row) : row)),
        ),
      ],
    },
    {
      id: 'update-empty-takes-other',
      name: 'giving an empty cluster the place of centroid 0',
      explanation: 'each centroid has its own entry in `previous`.',
      question: 'With which index do you look up the old centroid?',
      implementations: [
        after(right, (rows, labels, previous) =>
          rows.map((row, c) => (labels.includes(c) ? row : previous[0])),
        ),
      ],
    },
    {
      id: 'update-empty-dropped',
      name: 'leaving out empty clusters',
      explanation: 'the centroids after the gap then move up, and no longer fit their labels.',
      question: 'How many centroids should come back, whatever the labels are?',
      implementations: [whenEmpty(() => [])],
    },
    {
      id: 'update-k-from-labels',
      name: 'counting the clusters from the labels',
      explanation: 'a cluster with no points does not show up there.',
      question: 'Which argument has one entry for every cluster?',
      implementations: [right, toNaN].flatMap((update) => [
        counting((labels) => new Set(labels).size, update),
        counting((labels) => Math.max(...labels) + 1, update),
      ]),
    },
    {
      id: 'update-order-of-appearance',
      name: 'listing the clusters in the order in which their labels first appear',
      explanation: 'centroid c must be at index c.',
      question: 'If the first point has label 1, where does its centroid go?',
      implementations: [after(right, (rows, labels) => [...new Set(labels)].map((c) => rows[c]))],
    },
    {
      id: 'update-writes-into-start',
      name: 'writing the new centroids into `previous`',
      explanation:
        'the caller still needs the old ones. Copying only the outer array shares the rows.',
      question: 'Which arrays do you write to, and who else holds them?',
      implementations: [
        after(right, (rows, _, previous) => rows.map((row, c) => Object.assign(previous[c], row))),
      ],
    },
  ];
}
