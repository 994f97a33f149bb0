import { clusterInertias, inertia } from '../../solutions/inertia';
import { manhattanDistance } from '../../solutions/limits';
import { assign, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import type { Mistake } from '../../src/grading';
import { membersOf, sum } from '../shared/lists';
import { columnSlips, loopSlips, roundingSlips } from '../shared/slips';
import type { Table } from '../shared/tables';

export type Measure<Result> = (
  points: Table,
  labels: readonly number[],
  centroids: Table,
) => Result;
type PerCluster = Measure<number[]>;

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

export const measuring = (distance: (a: Point, b: Point) => number): PerCluster =>
  gathering(sum, distance);

export const unsquared = measuring((a, b) => Math.sqrt(squaredDistance(a, b)));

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
const sumMistakes: Mistake<PerCluster>[] = [
  {
    id: 'inertia-not-squared',
    name: 'adding plain distances',
    explanation: 'inertia adds their squares, so that a far point costs much more than a near one.',
    question: 'A point lies 3 from its centroid. How much should it add?',
    implementations: [unsquared, measuring(manhattanDistance)],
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
    implementations: [
      (points, labels, centroids) =>
        clusterInertias(
          points,
          labels,
          centroids.map(() => centroids[0]),
        ),
    ],
  },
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
const then =
  <Result>(change: (sums: number[], labels: readonly number[]) => unknown): Measure<Result> =>
  (points, labels, centroids) =>
    change(clusterInertias(points, labels, centroids), labels) as Result;

const whenEmpty = (value: unknown): PerCluster =>
  then((sums, labels) => sums.map((x, c) => (labels.includes(c) ? x : value)));

/** Leaves the slot of each empty cluster unfilled. */
function withHoles(sums: number[], labels: readonly number[], length: number): number[] {
  const result: number[] = Object.assign([], { length });
  for (const c of labels) result[c] = sums[c];
  return result;
}

export const clusterMistakes: Mistake<PerCluster>[] = [
  ...sumMistakes,
  ...roundingSlips(clusterInertias),
  {
    id: 'inertia-empty-dropped',
    name: 'leaving out clusters that have no points, or that cost nothing',
    explanation:
      'the result has an entry for every centroid, and the labels need not show them all.',
    question: 'Which argument tells you how long the result is?',
    implementations: [
      then((sums, labels) => sums.filter((_, c) => labels.includes(c))),
      then((sums) => sums.filter(Boolean)),
      then((sums, labels) => sums.slice(0, Math.max(...labels) + 1)),
      then((sums, labels) => sums.slice(0, new Set(labels).size)),
    ],
  },
  {
    id: 'inertia-empty-unhandled',
    name: 'expecting every cluster to have a point',
    explanation: 'an empty cluster has nothing to start its sum with.',
    question: 'What is each sum before the first point is added?',
    implementations: [
      ...[undefined, NaN, null].map(whenEmpty),
      then((sums, labels) => withHoles(sums, labels, sums.length)),
      then((sums, labels) => withHoles(sums, labels, 0)),
      then((sums, labels) => {
        if (new Set(labels).size < sums.length) throw new TypeError('nothing to reduce');
        return sums;
      }),
    ],
  },
  {
    id: 'inertia-order-of-appearance',
    name: 'listing the clusters in the order in which their labels first appear',
    explanation: 'the sum of centroid c belongs at index c.',
    question: 'If the first point has label 1, where does its distance go?',
    implementations: [then((sums, labels) => [...new Set(labels)].map((c) => sums[c]))],
  },
  {
    id: 'inertia-not-reset',
    name: 'carrying the sum over from one cluster to the next',
    explanation: 'each entry then includes all those before it.',
    question: 'Where is your sum set to 0?',
    implementations: [then((sums) => sums.map((_, c) => sum(sums.slice(0, c + 1))))],
  },
  {
    id: 'inertia-not-per-cluster',
    name: 'not giving one number for each centroid',
    explanation: 'the result is neither the total nor a number for each point.',
    question: 'With four points and two centroids, how long should the result be?',
    implementations: [
      then(sum),
      then((sums) => [sum(sums)]),
      (points, labels, centroids) => points.map((p, i) => squaredDistance(p, centroids[labels[i]])),
      then((sums, labels) => labels.map((_, c) => sums[c] ?? 0)),
    ],
  },
  {
    id: 'js-map-over-holes',
    name: 'adding to slots that hold nothing yet',
    explanation: '`[]` and `new Array(k)` hold no zeros, and undefined + 4 is NaN.',
    question: 'What is in each slot before you first add to it?',
    implementations: [
      then((sums, labels) => withHoles(sums.fill(NaN), labels, sums.length)),
      then((sums, labels) => withHoles(sums.fill(NaN), labels, 0)),
    ],
  },
];

export const totalMistakes: Mistake<Measure<number>>[] = [
  ...sumMistakes.map((each) => ({ ...each, implementations: each.implementations.map(totalOf) })),
  ...roundingSlips(inertia),
  {
    id: 'inertia-mean-of-clusters',
    name: 'averaging over the clusters',
    explanation: 'inertia is their total.',
    question: 'Is there a division in the formula?',
    implementations: [then(mean)],
  },
  {
    id: 'inertia-root-of-total',
    name: 'taking a square root at the end',
    explanation: 'inertia stays in squared units.',
    question: 'Is there a square root in the formula?',
    implementations: [
      then((sums) => Math.sqrt(sum(sums))),
      then((sums, labels) => Math.sqrt(sum(sums) / labels.length)),
    ],
  },
  {
    id: 'inertia-some-clusters-only',
    name: 'counting only some of the clusters',
    explanation: 'inertia is the total of all of them.',
    question: 'With three clusters, which of their sums reach your result?',
    implementations: [
      then(([first]) => first),
      then((sums) => sums.at(-1)),
      then((sums) => Math.max(...sums)),
      then((sums) => sum(sums.slice(0, -1))),
      then((sums) => sum(sums.slice(0, 2))),
      then((sums, labels) => sum(sums.slice(0, new Set(labels).size))),
    ],
  },
  {
    id: 'inertia-not-totalled',
    name: 'returning the list of cluster inertias',
    explanation: 'inertia is one number.',
    question: 'How do you turn that list into its total?',
    implementations: [then((sums) => sums)],
  },
];
