import type { Mistake } from 'kmeans-kit';
import { clusterInertias } from '../../solutions/inertia';
import { squaredDistance } from '../../solutions/lloyd';
import { sum } from '../shared/lists';
import { roundingSlips } from '../shared/slips';
import { runningTotals } from '../shared/total-slips';
import { fromSums, sumMistakes, type PerCluster } from './sum-mistakes';

const whenEmpty = (value: unknown): PerCluster =>
  fromSums((sums, labels) => sums.map((x, c) => (labels.includes(c) ? x : value)));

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
      fromSums((sums, labels) => sums.filter((_, c) => labels.includes(c))),
      fromSums((sums) => sums.filter(Boolean)),
      fromSums((sums, labels) => sums.slice(0, Math.max(...labels) + 1)),
      fromSums((sums, labels) => sums.slice(0, new Set(labels).size)),
    ],
  },
  {
    id: 'inertia-empty-unhandled',
    name: 'expecting every cluster to have a point',
    explanation: 'an empty cluster has nothing to start its sum with.',
    question: 'What is each sum before the first point is added?',
    implementations: [
      ...[undefined, NaN, null].map(whenEmpty),
      fromSums((sums, labels) => withHoles(sums, labels, sums.length)),
      fromSums((sums, labels) => withHoles(sums, labels, 0)),
      fromSums((sums, labels) => {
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
    implementations: [fromSums((sums, labels) => [...new Set(labels)].map((c) => sums[c]))],
  },
  {
    id: 'inertia-not-reset',
    name: 'carrying the sum over from one cluster to the next',
    explanation: 'each entry then includes all those before it.',
    question: 'Where is your sum set to 0?',
    implementations: [fromSums(runningTotals)],
  },
  {
    id: 'inertia-not-per-cluster',
    name: 'not giving one number for each centroid',
    explanation: 'the result is neither the total nor a number for each point.',
    question: 'With four points and two centroids, how long should the result be?',
    implementations: [
      fromSums(sum),
      fromSums((sums) => [sum(sums)]),
      (points, labels, centroids) => points.map((p, i) => squaredDistance(p, centroids[labels[i]])),
      fromSums((sums, labels) => labels.map((_, c) => sums[c] ?? 0)),
    ],
  },
  {
    id: 'js-map-over-holes',
    name: 'adding to slots that hold nothing yet',
    explanation: '`[]` and `new Array(k)` hold no zeros, and undefined + 4 is NaN.',
    question: 'What is in each slot before you first add to it?',
    implementations: [
      fromSums((sums, labels) => withHoles(sums.fill(NaN), labels, sums.length)),
      fromSums((sums, labels) => withHoles(sums.fill(NaN), labels, 0)),
    ],
  },
];
