import type { Mistake } from 'kmeans-kit';
import { manhattanDistance } from '../../solutions/limits';
import { squaredDistance } from '../../solutions/lloyd';
import * as solution from '../../solutions/silhouette';
import type { Point } from '../../solutions/types';
import { column, mean } from '../../solutions/warmup';
import { sum, upTo } from '../shared/lists';
import { roundingSlips, undefinedSlip } from '../shared/slips';
import { neighbourMistakes } from './neighbour-mistakes';
import { RIGHT, silhouette, smallest, type Parts, type Samples } from './samples-parts';

const right = solution.silhouetteSamples;

const centreOf = (cluster: Point[]): Point[] => [
  cluster[0].map((_, j) => mean(column(cluster, j))),
];

export const samplesMistakes: Mistake<Samples>[] = [
  {
    id: 'sil-counts-self',
    name: 'counting the point itself in a',
    explanation: 'its distance of 0 pulls the mean down, so the scores come out too high.',
    question: 'In a cluster of 3, how many distances does a average over?',
    implementations: [silhouette({ members: (cluster) => cluster })],
  },
  {
    id: 'sil-a-divides-short',
    name: 'leaving the point out twice',
    explanation: 'the total for a is divided by one less than the number of distances in it.',
    question: 'Does the count that you subtract 1 from still include the point?',
    implementations: [silhouette({ a: (distances) => sum(distances) / (distances.length - 1) })],
  },
  {
    id: 'sil-a-one-member',
    name: 'taking a from a single member',
    explanation:
      'a is the mean over all the other members, not the nearest, the farthest or the last.',
    question: 'In a cluster of 3, how many distances go into a?',
    implementations: [
      smallest,
      (all: number[]) => Math.max(...all),
      (all: number[]) => all.at(-1)! / all.length,
    ].map((a) => silhouette({ a })),
  },
  {
    id: 'sil-sums-not-means',
    name: 'using total distances where means belong',
    explanation: 'a large cluster then looks far away just for being large.',
    question: 'What is each total divided by?',
    implementations: [
      silhouette({ a: sum }),
      silhouette({ b: (all) => smallest(all.map(sum)) }),
      silhouette({ a: sum, b: (all) => smallest(all.map(sum)) }),
    ],
  },
  {
    id: 'sil-squared-distance',
    name: 'using squared distances',
    explanation: 'the silhouette is made of plain distances, unlike the inertia.',
    question: 'What turns the result of `squaredDistance` into a distance?',
    implementations: [
      silhouette({ distance: squaredDistance }),
      silhouette({ distance: squaredDistance, members: (cluster) => cluster }),
    ],
  },
  {
    id: 'sil-root-of-mean',
    name: 'taking the square root after averaging',
    explanation: 'the root of a mean is not the mean of the roots.',
    question: 'Does each distance get its own square root?',
    implementations: [
      silhouette({
        distance: squaredDistance,
        score: (a, b) => RIGHT.score(Math.sqrt(a), Math.sqrt(b)),
      }),
    ],
  },
  {
    id: 'sil-other-distance',
    name: 'a distance that is not the straight line through all columns',
    explanation: 'it is right for points with one column, but not for any number of them.',
    question: 'How far is it from [0, 0, 0] to [1, 2, 2] by your function? It should be 3.',
    implementations: [
      silhouette({ distance: manhattanDistance }),
      silhouette({ distance: (a, b) => Math.abs(a[0] - b[0]) }),
      silhouette({ distance: (a, b) => RIGHT.distance(a.slice(0, 2), b) }),
    ],
  },
  {
    id: 'sil-uses-centroids',
    name: 'measuring to the centroids',
    explanation: 'the distance to a cluster’s mean is not the mean distance to its members.',
    question:
      'A point lies midway between two others. How far is their mean, and how far are they?',
    implementations: [
      silhouette({ members: centreOf }),
      silhouette({
        members: (cluster, point, isOwn) =>
          isOwn ? RIGHT.members(cluster, point, true) : centreOf(cluster),
      }),
    ],
  },
  {
    id: 'sil-sign-flipped',
    name: 'swapping a and b',
    explanation: 'a point that fits its cluster well should score near 1, and not near −1.',
    question: 'For such a point, which is larger: a or b?',
    implementations: [silhouette({ score: (a, b) => RIGHT.score(b, a) })],
  },
  {
    id: 'sil-wrong-divisor',
    name: 'not dividing b − a by the larger of the two',
    explanation: 'that division is what keeps every score between −1 and 1.',
    question: 'What does your formula give for a = 1 and b = 4, and for a = 4 and b = 1?',
    implementations: [
      (a: number, b: number) => (b - a) / b,
      (a: number, b: number) => (b - a) / a,
      (a: number, b: number) => (b - a) / Math.min(a, b),
      (a: number, b: number) => (b - a) / (a + b),
      (a: number, b: number) => b - a / Math.max(a, b),
      (a: number, b: number) => b - a,
    ].map((score) => silhouette({ score })),
  },
  {
    id: 'sil-epsilon',
    name: 'padding the divisor to keep it from 0',
    explanation: 'in small units, even a tiny addition or lower limit pulls the scores towards 0.',
    question: 'When exactly is max(a, b) zero, and what should the score be then?',
    implementations: [
      (x: number) => x + 1e-8,
      (x: number) => x + 1e-9,
      (x: number) => Math.max(x, 1),
    ].map((pad) => silhouette({ score: (a, b) => (b - a) / pad(Math.max(a, b)) })),
  },
  {
    id: 'sil-small-counts-as-zero',
    name: 'a guard against 0 / 0 that also catches small distances',
    explanation: 'the score is a ratio, so it is the same in any units, however small.',
    question: 'When exactly is max(a, b) zero, and does your test fire only then?',
    implementations: [1e-6, 1e-8].map((small) =>
      silhouette({ score: (a, b) => (Math.max(a, b) < small ? 0 : (b - a) / Math.max(a, b)) }),
    ),
  },
  {
    id: 'sil-never-negative',
    name: 'forcing the scores to be 0 or more',
    explanation: 'a negative score is how a point says that it is in the wrong cluster.',
    question: 'What should a point score when a = 4 and b = 1?',
    implementations: [Math.abs, (s: number) => Math.max(0, s)].map((bend) =>
      silhouette({ score: (a, b) => bend(RIGHT.score(a, b)) }),
    ),
  },
  {
    id: 'sil-grouped-order',
    name: 'returning the scores in another order',
    explanation: 'entry i must be the score of point i.',
    question: 'Does your outer loop go over the points, or over the clusters?',
    implementations: [
      (labels: readonly number[]) => [...new Set(labels)],
      (labels: readonly number[]) => [...new Set(labels)].sort((x, y) => x - y),
    ].map((order) => (points, labels) => {
      const samples = right(points, labels);
      return order(labels).flatMap((label) => samples.filter((_, i) => labels[i] === label));
    }),
  },
  {
    id: 'sil-singleton-one',
    name: 'giving a lone point a = 0',
    explanation: 'it then scores a perfect 1, which rewards splitting the data into single points.',
    question: 'What does the doc comment say that a lone point scores?',
    implementations: [silhouette({ alone: (b) => RIGHT.score(0, b) })],
  },
  {
    id: 'sil-pair-as-alone',
    name: 'treating a cluster of two as a lone point',
    explanation: 'one other member is enough to give an a.',
    question: 'Does the count that you test include the point itself?',
    edit: ['sizes[own] === 1', 'sizes[own] <= 2'],
  },
  {
    id: 'sil-singleton-nan',
    name: 'averaging over no points',
    explanation: 'a lone point has no others in its cluster, and 0 / 0 is NaN.',
    question: 'What should happen before a is worked out?',
    implementations: [silhouette({ alone: () => NaN })],
  },
  {
    id: 'sil-singleton-skipped',
    name: 'skipping a lone point',
    explanation: 'it still needs an entry, or the later ones move up a place.',
    question: 'Does a 0 go into the list before you move on?',
    implementations: [
      (...args) => silhouette({ alone: () => NaN })(...args).filter((s) => !Number.isNaN(s)),
    ],
  },
  {
    id: 'sil-skips-twins',
    name: 'leaving out every point at distance 0',
    explanation: 'only the point itself is left out. Another with the same numbers still counts.',
    question: 'Do you recognise the point by its numbers, or by its index?',
    implementations: [true, false].flatMap((everywhere) => {
      const members: Parts['members'] = (cluster, point, isOwn) =>
        cluster.filter((other) => !(isOwn || everywhere) || squaredDistance(other, point) > 0);
      // With only twins in its cluster, a point is left with no a.
      const score: Parts['score'] = (a, b) => RIGHT.score(a, b) || 0;
      return [silhouette({ members }), silhouette({ members, score })];
    }),
  },
  {
    id: 'sil-zero-a-as-alone',
    name: 'scoring 0 whenever a is 0',
    explanation: 'a point whose whole cluster lies on top of it fits perfectly, unless b is 0 too.',
    question: 'What does the formula give for a = 0 and b = 5?',
    implementations: [silhouette({ score: (a, b) => (a === 0 ? 0 : RIGHT.score(a, b)) })],
  },
  {
    id: 'sil-zero-over-zero',
    name: 'dividing 0 by 0',
    explanation: 'when a and b are both 0, the formula gives NaN.',
    question: 'What does the doc comment say that such a point scores?',
    implementations: [silhouette({ score: (a, b) => (b - a) / Math.max(a, b) })],
  },
  ...neighbourMistakes,
  undefinedSlip(right),
  ...roundingSlips(right),
  {
    id: 'sil-label-gaps',
    name: 'assuming that the labels run 0, 1, 2, … with none missing',
    explanation: 'a label that no point has is not a cluster, and one that is 999 is.',
    question: 'For the labels [7, 7, 2], which clusters does your loop visit?',
    implementations: [
      (points, labels) =>
        upTo(Math.max(...labels)).every((label) => labels.includes(label))
          ? right(points, labels)
          : points.map(() => NaN),
    ],
  },
];
