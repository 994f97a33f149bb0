import type { Mistake } from 'kmeans-kit';
import { inertia } from '../../solutions/inertia';
import { mean } from '../../solutions/warmup';
import { sum } from '../shared/lists';
import { roundingSlips, undefinedSlip } from '../shared/slips';
import { returnsInLoop, startSlip } from '../shared/total-slips';
import { fromSums, sumMistakes, totalOf, type Measure } from './sum-mistakes';

export const totalMistakes: Mistake<Measure<number>>[] = [
  ...sumMistakes.map((each) => ({ ...each, implementations: each.implementations?.map(totalOf) })),
  undefinedSlip(inertia),
  ...roundingSlips(inertia),
  {
    id: 'inertia-mean-of-clusters',
    name: 'averaging over the clusters',
    explanation: 'inertia is their total.',
    question: 'Is there a division in the formula?',
    implementations: [fromSums(mean)],
  },
  {
    id: 'inertia-root-of-total',
    name: 'taking a square root at the end',
    explanation: 'inertia stays in squared units.',
    question: 'Is there a square root in the formula?',
    implementations: [
      fromSums((sums) => Math.sqrt(sum(sums))),
      fromSums((sums, labels) => Math.sqrt(sum(sums) / labels.length)),
    ],
  },
  {
    id: 'inertia-some-clusters-only',
    name: 'counting only some of the clusters',
    explanation: 'inertia is the total of all of them.',
    question: 'With three clusters, which of their sums reach your result?',
    implementations: [
      fromSums(([first]) => first),
      fromSums((sums) => sums.at(-1)),
      fromSums((sums) => Math.max(...sums)),
      fromSums((sums) => sum(sums.slice(0, -1))),
      fromSums((sums) => sum(sums.slice(0, 2))),
      fromSums((sums, labels) => sum(sums.slice(0, new Set(labels).size))),
    ],
  },
  {
    id: 'inertia-overwrites-total',
    name: 'overwriting the total',
    explanation: 'each point replaces the one before, so only the last counts.',
    question: 'Where does the total so far come into the new total?',
    implementations: [
      (points, labels, centroids) => inertia(points.slice(-1), labels.slice(-1), centroids),
    ],
  },
  {
    ...returnsInLoop('point'),
    implementations: [([first], [label], centroids) => inertia([first], [label], centroids)],
  },
  startSlip((total) => fromSums<number>(total)),
  {
    id: 'inertia-not-totalled',
    name: 'returning the list of cluster inertias',
    explanation: 'inertia is one number.',
    question: 'How do you turn that list into its total?',
    implementations: [fromSums((sums) => sums)],
  },
];
