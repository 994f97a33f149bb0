import type { Mistake } from 'kmeans-kit';
import { clusterInertias } from '../../solutions/inertia';
import { manhattanDistance } from '../../solutions/limits';
import { assign, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import { membersOf, sum } from '../shared/lists';
import { plainDistance } from '../shared/rows';
import {
  columnSlips,
  fromTheFront,
  INDEX_AFTER_FILTER,
  loopSlips,
  TOTAL_NEVER_GROWS,
} from '../shared/slips';
import type { Table } from '../shared/tables';

export type Measure<Result> = (
  points: Table,
  labels: readonly number[],
  centroids: Table,
) => Result;
export type PerCluster = Measure<number[]>;

/** Turns each cluster's distances into one number. */
const gathering =
  (gather: (distances: number[], n: number) => number, distance = squaredDistance): PerCluster =>
  (points, labels, centroids) =>
    membersOf(points, labels, centroids.length).map((members, c) =>
      members.length === 0
        ? 0
        : gather(
            members.map((point) => distance(point, centroids[c])),
            points.length,
          ),
    );

const measuring = (distance: (a: Point, b: Point) => number): PerCluster =>
  gathering(sum, distance);

export const unsquared = measuring(plainDistance);

export const totalOf =
  (parts: PerCluster): Measure<number> =>
  (...args) =>
    sum(parts(...args));

/** Any measure can pass over the labels or the centroids that it was given. */
export const secondGuessing = <Result>(right: Measure<Result>): Mistake<Measure<Result>>[] => [
  {
    id: 'inertia-reassigns',
    name: 'measuring to the nearest centroid',
    explanation: 'the given labels decide, even where another centroid is nearer.',
    question: 'Which argument says which centroid point i belongs to?',
    implementations: [
      (points, _, centroids) => right(points, assign(points, centroids), centroids),
    ],
  },
  {
    id: 'inertia-recomputes-centroids',
    name: 'measuring to the mean of each cluster',
    explanation: 'the given centroids count, even where they are not the means.',
    question: 'Where do you use `centroids`?',
    implementations: [
      (points, labels, centroids) =>
        right(points, labels, updateCentroids(points, labels, centroids)),
    ],
  },
];

/** Mistakes in the sums of the clusters, which show in their total too. */
export const sumMistakes: Mistake<PerCluster>[] = [
  {
    id: 'inertia-not-squared',
    name: 'adding plain distances',
    explanation: 'inertia adds their squares, so that a far point costs much more than a near one.',
    question: 'A point lies 3 from its centroid. How much should it add?',
    implementations: [
      unsquared,
      measuring(manhattanDistance),
      gathering((distances, n) => sum(distances) / n, plainDistance),
      gathering(mean, plainDistance),
    ],
  },
  {
    id: 'inertia-squared-twice',
    name: 'squaring a distance that is already squared',
    explanation: '`squaredDistance` has done the squaring.',
    question: 'A point lies 2 from its centroid. Do you add 4, or 16?',
    implementations: [measuring((a, b) => squaredDistance(a, b) ** 2)],
  },
  {
    id: 'inertia-squares-the-sum',
    name: 'adding first and squaring afterwards',
    explanation: 'each difference is squared on its own, before anything is added.',
    question: 'Is (1 + 2)² the same as 1² + 2²?',
    implementations: [
      gathering((distances) => sum(distances) ** 2),
      gathering((distances) => sum(distances.map(Math.sqrt)) ** 2),
      measuring((a, b) => (sum(a) - sum(b)) ** 2),
      measuring((a, b) => manhattanDistance(a, b) ** 2),
    ],
  },
  {
    id: 'inertia-mean',
    name: 'dividing by the number of points',
    explanation: 'inertia is a sum, not an average.',
    question: 'Is there a division in the formula?',
    implementations: [gathering((distances, n) => sum(distances) / n)],
  },
  {
    id: 'inertia-sum-of-cluster-means',
    name: 'averaging within each cluster',
    explanation: 'inertia is a sum, so a cluster with more points can cost more.',
    question: 'Is there a division in the formula?',
    implementations: [gathering(mean)],
  },
  {
    id: 'inertia-root-of-cluster',
    name: 'taking the square root of each cluster’s sum',
    explanation: 'inertia stays in squared units.',
    question: 'Is there a square root in the formula?',
    implementations: [gathering((distances) => Math.sqrt(sum(distances)))],
  },
  {
    id: 'inertia-one-point-a-cluster',
    name: 'counting only one point of each cluster',
    explanation: 'every member adds to its cluster’s sum.',
    question:
      'When a cluster’s second point comes along, what becomes of the first one’s distance?',
    implementations: [
      gathering((distances) => distances.at(-1)!),
      gathering(([first]) => first),
      gathering((distances) => Math.max(...distances)),
    ],
  },
  {
    id: 'inertia-ignores-labels',
    name: 'measuring from every point to every centroid',
    explanation: 'a point counts for its own cluster only.',
    question: 'Where do you use `labels`?',
    implementations: [
      (points, _, centroids) =>
        centroids.map((centroid) => sum(points.map((point) => squaredDistance(point, centroid)))),
    ],
  },
  {
    id: 'inertia-first-centroid-only',
    name: 'measuring every point to centroid 0',
    explanation: 'each point has its own centroid.',
    question: 'Which index picks the centroid of point i?',
    edit: ['centroids[labels[i]]', 'centroids[0]'],
  },
  {
    id: 'inertia-loop-over-centroids',
    name: 'looping over the points only as far as there are centroids',
    explanation: 'with two centroids, just the first two points count.',
    question: 'Which list’s length ends your loop?',
    edit: ['i < points.length', 'i < centroids.length'],
  },
  {
    id: 'inertia-point-by-label',
    name: 'looking up a point by a label',
    explanation: 'a label is an index into `centroids`, not into `points`.',
    question: 'Which index picks the point, and which its centroid?',
    edit: ['points[i]', 'points[labels[i]]'],
  },
  {
    id: 'inertia-centroid-by-index',
    name: 'looking up a centroid by the point’s index',
    explanation:
      'point i belongs to the centroid that its label names, and there may be no centroid i.',
    question: 'Where do you use `labels`?',
    edit: ['centroids[labels[i]]', 'centroids[i]'],
  },
  {
    ...INDEX_AFTER_FILTER,
    implementations: [
      (points, labels, centroids) =>
        clusterInertias(fromTheFront(points, labels), labels, centroids),
    ],
  },
  { ...TOTAL_NEVER_GROWS, implementations: [measuring(() => 0)] },
  {
    id: 'js-falsy-zero-label',
    name: 'leaving out cluster 0',
    explanation: 'clusters count from 0, and in an `if`, a label of 0 counts as false.',
    question: 'What happens in your code to a point whose label is 0?',
    implementations: [(...args) => clusterInertias(...args).with(0, 0)],
  },
  {
    id: 'js-caret-power',
    name: 'writing ^ for a power',
    explanation: 'in JavaScript, ^ mixes the bits of two whole numbers.',
    question: 'Which function of the last lesson already squares the right way?',
    implementations: [1, -1].map((sign) =>
      measuring((a, b) => sum(a.map((x, j) => (sign * (x - b[j])) ^ 2))),
    ),
  },
  ...secondGuessing(clusterInertias),
  ...loopSlips<PerCluster>('point', (visit) => [
    (points, labels, centroids) => clusterInertias(visit(points), visit(labels), centroids),
  ]),
  ...columnSlips<PerCluster>((visit) => [measuring((a, b) => squaredDistance(visit(a), visit(b)))]),
];

/** The right sums, changed afterwards. */
export const fromSums =
  <Result>(change: (sums: number[], labels: readonly number[]) => unknown): Measure<Result> =>
  (points, labels, centroids) =>
    change(clusterInertias(points, labels, centroids), labels) as Result;
