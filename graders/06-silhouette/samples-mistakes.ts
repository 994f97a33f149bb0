import { squaredDistance } from '../../solutions/lloyd';
import * as solution from '../../solutions/silhouette';
import type { Point } from '../../solutions/types';
import { column, mean } from '../../solutions/warmup';
import {
  cases,
  describeCalls,
  examples,
  probe,
  type Mistake,
  type Probe,
  type Source,
} from '../../src/grading';
import { equals } from '../shared/judges';
import { sum, upTo } from '../shared/lists';
import { rightOnAll } from '../shared/probes';
import { plainDistance } from '../shared/rows';
import { roundingSlips, undefinedSlip } from '../shared/slips';
import {
  clustered,
  GAPS,
  LONE_POINTS,
  MINUTE,
  TWINS,
  VAST,
  ZERO_DISTANCES,
  type Clustered,
} from './inputs';
import { MANY_CLUSTERS, TWO_CLUSTERS } from './score-checks';

type Samples = typeof solution.silhouetteSamples;

const student = describeCalls(solution);
const right = solution.silhouetteSamples;

/** The parts of a silhouette. A mistake replaces one of them. */
interface Parts {
  distance(a: Point, b: Point): number;
  /** From the distances to the other members of the point's cluster. */
  a(distances: number[]): number;
  /** From the distances to the members of each other cluster, and the size of the point's own. */
  b(distances: number[][], size: number): number;
  score(a: number, b: number): number;
  /** The score of a point that is alone. */
  alone(b: number): number;
  /** The points that stand for a cluster. */
  members(cluster: Point[], point: Point, isOwn: boolean): Point[];
}

const nearestMean = (distances: number[][]): number => Math.min(...distances.map(mean));

const RIGHT: Parts = {
  distance: plainDistance,
  a: mean,
  b: nearestMean,
  score: (a, b) => (a === b ? 0 : (b - a) / Math.max(a, b)),
  alone: () => 0,
  members: (cluster, point) => cluster.filter((other) => other !== point),
};

function silhouette(changes: Partial<Parts>): Samples {
  const { distance, a, b, score, alone, members } = { ...RIGHT, ...changes };
  return (points, labels) =>
    points.map((point, i) => {
      const distancesTo = (label: number): number[] => {
        const cluster = points.filter((_, j) => labels[j] === label);
        return members(cluster, point, label === labels[i]).map((other) => distance(point, other));
      };
      const others = [...new Set(labels)].filter((label) => label !== labels[i]);
      const size = labels.filter((label) => label === labels[i]).length;
      const outside = b(others.toSorted((x, y) => x - y).map(distancesTo), size);
      return size === 1 ? alone(outside) : score(a(distancesTo(labels[i])), outside);
    });
}

const centreOf = (cluster: Point[]): Point[] => [
  cluster[0].map((_, j) => mean(column(cluster, j))),
];
const smallest = (values: number[]): number => Math.min(...values);

const call = ({ points, labels }: Clustered): ReturnType<typeof student.silhouetteSamples> =>
  student.silhouetteSamples(points, labels);
const exactly = (...given: Source<Clustered>[]): Probe => probe({ given, call });
const isRightOn = (inputs: Clustered[]): Probe =>
  rightOnAll(inputs, call, (samples, { points, labels }) => equals(samples, right(points, labels)));

export const samplesProbes = [
  exactly(
    cases(4, clustered(TWO_CLUSTERS)),
    cases(3, clustered({ ...MANY_CLUSTERS, columns: [3, 4], k: [2, 2] })),
  ),
  exactly(cases(4, clustered(MANY_CLUSTERS))),
  exactly(examples(...LONE_POINTS)),
  exactly(examples(...TWINS)),
  exactly(examples(...ZERO_DISTANCES)),
  isRightOn(GAPS),
  isRightOn([VAST]),
  isRightOn([MINUTE]),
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
    id: 'sil-b-divides-short',
    name: 'dividing by one too few for the other clusters',
    explanation: 'only in its own cluster does a point have itself to leave out.',
    question: 'Another cluster has 3 members. How many distances go into its mean?',
    implementations: [
      silhouette({ b: (all) => smallest(all.map((d) => sum(d) / (d.length - 1))) }),
    ],
  },
  {
    id: 'sil-b-divides-by-own-size',
    name: 'dividing every total by the size of the point’s own cluster',
    explanation: 'that is right only while the clusters are equally large.',
    question: 'Another cluster has 3 members. How many distances go into its mean?',
    implementations: [silhouette({ b: (all, size) => smallest(all.map((d) => sum(d) / size)) })],
  },
  {
    id: 'sil-a-divides-short',
    name: 'leaving the point out twice',
    explanation: 'the total for a is divided by one less than the number of distances in it.',
    question: 'Does the count that you subtract 1 from still include the point?',
    implementations: [silhouette({ a: (distances) => sum(distances) / (distances.length - 1) })],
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
      silhouette({ distance: (a, b) => sum(a.map((x, j) => Math.abs(x - b[j]))) }),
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
    id: 'sil-b-nearest-point',
    name: 'taking b from a single nearest point',
    explanation: 'b is a mean over a whole cluster.',
    question: 'Which comes first: the mean for each cluster, or the smallest?',
    implementations: [silhouette({ b: (all) => Math.min(...all.flat()) })],
  },
  {
    id: 'sil-b-pools-all-others',
    name: 'averaging over all the other clusters',
    explanation: 'only the nearest of them counts. With two clusters that makes no difference.',
    question: 'With three clusters, how many means are there to choose b from?',
    implementations: [
      silhouette({ b: (all) => mean(all.flat()) }),
      silhouette({ b: (all) => mean(all.map(mean)) }),
    ],
  },
  {
    id: 'sil-b-farthest',
    name: 'taking b from the farthest cluster',
    explanation: 'b is about the best alternative that the point has.',
    question: 'Do you keep the largest of the means, or the smallest?',
    implementations: [silhouette({ b: (all) => Math.max(...all.map(mean)) })],
  },
  {
    id: 'sil-b-one-cluster',
    name: 'taking b from the first or the last other cluster',
    explanation: 'it has to be the one with the smallest mean, which differs from point to point.',
    question: 'Is each cluster’s mean compared with the smallest so far?',
    implementations: [0, -1].map((c) => silhouette({ b: (all) => mean(all.at(c)!) })),
  },
  {
    id: 'sil-b-cluster-of-nearest',
    name: 'taking b from the cluster of the nearest outsider',
    explanation: 'one near member does not give a cluster the smallest mean distance.',
    question: 'Do you work out the mean for every other cluster before you choose?',
    implementations: [
      silhouette({ b: (all) => mean(all.toSorted((x, y) => Math.min(...x) - Math.min(...y))[0]) }),
    ],
  },
  {
    id: 'sil-b-includes-own',
    name: 'letting the point’s own cluster compete for b',
    explanation: 'b is then never more than a, and no score is above 0.',
    question: 'Which cluster must the search for b skip?',
    implementations: [silhouette({ score: (a, b) => RIGHT.score(a, Math.min(a, b)) })],
  },
  {
    id: 'sil-b-starts-at-zero',
    name: 'starting the search for b at 0',
    explanation: 'no mean is smaller, so b stays 0 and every score is −1.',
    question: 'Which starting value does every real distance beat?',
    implementations: [silhouette({ b: () => 0 })],
  },
  {
    id: 'sil-finite-sentinel',
    name: 'starting the search for b from a big number',
    explanation: 'with large units, every real distance is bigger still.',
    question: 'Which value in JavaScript is larger than every number?',
    implementations: [1e6, 1e9].map((large) =>
      silhouette({ b: (all) => Math.min(large, nearestMean(all)) }),
    ),
  },
  {
    id: 'sil-b-skips-lone',
    name: 'leaving clusters of one point out of b',
    explanation: 'a lone point scores 0 itself, but it is still a cluster that others can be near.',
    question: 'Which cluster is the only one that the search for b should skip?',
    implementations: [
      silhouette({ b: (all) => nearestMean(all.filter(({ length }) => length > 1)) }),
      silhouette({
        b: (all) => nearestMean(all.filter(({ length }) => length > 1)),
        score: (a, b) => (b === Infinity ? 1 : RIGHT.score(a, b)),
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
    implementations: [
      (points, labels) =>
        right(points, labels).map((s, i) =>
          labels.filter((label) => label === labels[i]).length > 2 ? s : 0,
        ),
    ],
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
  {
    id: 'sil-zero-b-as-unset',
    name: 'treating a b of 0 as no b at all',
    explanation:
      'another cluster can lie right on top of a point, and 0 is then the smallest mean.',
    question: 'What does the formula give for a = 3 and b = 0?',
    implementations: [
      silhouette({ score: (a, b) => (b === 0 ? 0 : RIGHT.score(a, b)) }),
      silhouette({ b: (all) => Math.min(...all.map((d) => mean(d) || Infinity)) }),
    ],
  },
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
