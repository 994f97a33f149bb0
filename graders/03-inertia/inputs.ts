import { cases, examples, isAlike, type fc, type Source } from 'kmeans-kit';
import { assign, lloyd } from '../../solutions/lloyd';
import {
  distinctCount,
  hasEmptyCluster,
  labelledPoints,
  type Labelled,
  type Size,
} from '../shared/arbitraries';
import { onALine } from '../shared/rows';
import { hasNoTies } from '../shared/ties';

/** The points are not all equal, as `varianceExplained` needs. */
const spreadOut = (size: Size): fc.Arbitrary<Labelled> =>
  labelledPoints(size).filter(({ points }) => distinctCount(points) > 1);

/** What k-means ends with: each label is the nearest centroid, and each centroid a mean. */
export const settled = (runs: number, size: Size): Source<Labelled> =>
  cases(
    runs,
    spreadOut(size)
      .map(({ points, centroids: start }) => {
        const { labels, centroids } = lloyd(points, start);
        return { points, labels, centroids };
      })
      .filter((input) => !hasEmptyCluster(input) && hasNoTies(input.points, input.centroids)),
  );

/** Labels and centroids that have nothing to do with each other. */
export const unsettled = (runs: number, size: Size): Source<Labelled> =>
  cases(
    runs,
    spreadOut(size).filter(
      (input) =>
        !hasEmptyCluster(input) &&
        hasNoTies(input.points, input.centroids) &&
        !isAlike(input.labels, assign(input.points, input.centroids)),
    ),
  );

export const gappy = (runs: number, size: Size): Source<Labelled> =>
  cases(runs, spreadOut(size).filter(hasEmptyCluster));

export const anyLabels = (runs: number, size: Size): Source<Labelled> =>
  cases(runs, spreadOut(size));

const labelled = (points: number[], labels: number[], centroids: number[]): Labelled => ({
  points: onALine(...points),
  labels,
  centroids: onALine(...centroids),
});

export const byHand = examples(labelled([1, 5, 7, 9], [0, 0, 1, 1], [3, 8]));

/** Label 1 comes first, a point repeats, a cluster costs nothing, and then all of them do. */
export const settledTraps = examples(
  labelled([7, 9, 0, 4], [1, 1, 0, 0], [2, 8]),
  labelled([1, 1, 4, 9], [0, 0, 0, 1], [2, 9]),
  labelled([2, 6], [0, 1], [2, 6]),
  labelled([0, 4], [0, 0], [2]),
);

/** Another centroid is nearer; a centroid is not the mean; a lone point is off its centroid. */
export const unsettledTraps = examples(
  labelled([0, 3, 9], [0, 1, 0], [2, 8]),
  labelled([0, 2, 9], [0, 0, 1], [0, 7]),
  labelled([1, 3], [0, 0], [5]),
);

/** The empty cluster comes last, first and in the middle. */
export const gappyTraps = examples(
  labelled([1, 5], [0, 0], [3, 9]),
  labelled([1, 5], [1, 1], [9, 3]),
  labelled([1, 5, 7, 9], [0, 0, 2, 2], [3, 6, 8]),
);

/** Sums in the millionths, which any rounding wipes out, and a share that is small and not round. */
export const minute = examples(
  labelled([0.0001, 0.0004, 0.0011], [0, 0, 1], [0.0002, 0.0009]),
  labelled([0, 3, 7], [0, 0, 0], [3]),
);

export const lonePoint = examples(labelled([2], [0], [5]), labelled([2, 2], [0, 0], [5]));
