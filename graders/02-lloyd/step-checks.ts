import { cases, check, describeCalls, examples, type Check, type Source } from 'kmeans-kit';
import * as solution from '../../solutions/lloyd';
import {
  AT_ZERO,
  hasEmptyCluster,
  labelledPoints,
  LARGE_UNITS,
  pointsAndCentroids,
  SMALL_UNITS,
  TINY,
  VARIED,
  type Labelled,
  type Size,
  type WithCentroids,
} from '../shared/arbitraries';
import { exact, type Heading } from '../shared/exact';
import { labelsAreNearest } from '../shared/judges';

const student = describeCalls(solution);

function assignCheck(heading: Heading, ...given: Source<WithCentroids>[]): Check {
  return check({
    ...heading,
    given,
    call: ({ points, centroids }) => student.assign(points, centroids),
    judge: (labels, { points, centroids }) => labelsAreNearest(points, labels, centroids),
  });
}

/** Inputs that chance would seldom hit. */
const assignTraps: WithCentroids[] = [
  { points: [[0], [5]], centroids: [[0], [5]] },
  { points: [[0], [4], [9]], centroids: [[5], [1], [3]] },
  {
    points: [
      [0, 0],
      [1, 1],
    ],
    centroids: [
      [3, 3],
      [0, 5],
    ],
  },
  {
    points: [
      [0, 0],
      [1, 0],
    ],
    centroids: [
      [3, 3],
      [0, 4],
    ],
  },
  { points: [[1e12], [0]], centroids: [[0], [1e11]] },
];

export const assignChecks = [
  assignCheck(
    { id: 'nearest', title: 'gives each point its nearest centroid', points: 2 },
    cases(60, pointsAndCentroids({ ...TINY, k: [2, 3] })),
    examples(...assignTraps.slice(0, -1)),
    cases(15, pointsAndCentroids(VARIED)),
  ),
  assignCheck(
    { id: 'nearest-tie', title: 'picks one of the nearest in a tie', points: 1 },
    examples(
      { points: [[1], [2]], centroids: [[0], [2]] },
      { points: [[0], [4], [9]], centroids: [[9], [3], [5]] },
      { points: [[1], [3], [8]], centroids: [[7], [2], [2]] },
    ),
  ),
  assignCheck(
    { id: 'nearest-any', title: 'works for any units and any number of centroids', points: 1 },
    cases(5, pointsAndCentroids({ ...TINY, k: [1, 1] })),
    cases(25, pointsAndCentroids(LARGE_UNITS)),
    cases(25, pointsAndCentroids(SMALL_UNITS)),
    examples(...assignTraps.slice(-1)),
    cases(3, pointsAndCentroids({ ...VARIED, rows: [30, 40], columns: [8, 12], k: [11, 14] })),
  ),
];

export const updating = exact(solution.updateCentroids, ({ points, labels, centroids }: Labelled) =>
  student.updateCentroids(points, labels, centroids),
);

export const full = (runs: number, size: Size): Source<Labelled> =>
  cases(
    runs,
    labelledPoints(size).filter((input) => !hasEmptyCluster(input)),
  );

export const gappy = (runs: number, size: Size): Source<Labelled> =>
  cases(runs, labelledPoints(size).filter(hasEmptyCluster));

export const updateChecks = [
  updating.check(
    { id: 'means', title: 'moves each centroid to the mean of its cluster', points: 3 },
    full(40, TINY),
    examples(...AT_ZERO),
    full(15, VARIED),
    full(10, SMALL_UNITS),
    full(1, { ...VARIED, rows: [60, 70], columns: [2, 3], k: [11, 12] }),
  ),
  updating.check(
    { id: 'empty-cluster', title: 'an empty cluster keeps its centroid', points: 2 },
    gappy(30, TINY),
    gappy(10, { ...VARIED, rows: [5, 9], k: [4, 6] }),
  ),
];
