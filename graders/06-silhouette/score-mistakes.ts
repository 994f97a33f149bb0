import { cases, examples, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/silhouette';
import { mean } from '../../solutions/warmup';
import { median, sum } from '../shared/lists';
import { roundingSlips, undefinedSlip } from '../shared/slips';
import { startSlip } from '../shared/total-slips';
import { clustered, LONE_POINTS, MANY_CLUSTERS, TWO_CLUSTERS } from './inputs';
import { score } from './score-checks';

type Score = typeof solution.silhouetteScore;

const summing =
  (summary: (samples: number[], labels: readonly number[]) => number): Score =>
  (points, labels) =>
    summary(solution.silhouetteSamples(points, labels), labels);

export const scoreProbes = [
  score.probe(cases(4, clustered(TWO_CLUSTERS)), cases(4, clustered(MANY_CLUSTERS))),
  score.probe(examples(...LONE_POINTS)),
];

export const scoreMistakes: Mistake<Score>[] = [
  {
    id: 'sil-mean-of-cluster-means',
    name: 'averaging each cluster first',
    explanation: 'a point in a small cluster then counts for more than one in a large cluster.',
    question: 'Do you need the labels again, once every point has its score?',
    implementations: [
      summing((samples, labels) =>
        mean(
          [...new Set(labels)].map((label) => mean(samples.filter((_, i) => labels[i] === label))),
        ),
      ),
    ],
  },
  {
    id: 'sil-max-not-mean',
    name: 'letting one point speak for all',
    explanation: 'the best, worst, middle, first or last score is not the mean.',
    question: 'Does every score go into a total?',
    implementations: [
      summing((samples) => Math.max(...samples)),
      summing((samples) => Math.min(...samples)),
      summing(median),
      ...[0, -1].flatMap((i) => [
        summing((samples) => samples.at(i)!),
        summing((samples) => samples.at(i)! / samples.length),
      ]),
    ],
  },
  {
    id: 'sil-sum-not-mean',
    name: 'adding the scores without dividing',
    explanation: 'the result then grows with the number of points.',
    question: 'What turns a total into a mean?',
    implementations: [summing(sum)],
  },
  {
    id: 'sil-mean-wrong-count',
    name: 'dividing by another number than that of the points',
    explanation: 'the total is right, but the mean is not.',
    question: 'How many scores went into the total?',
    implementations: [
      summing((samples) => sum(samples) / (samples.length - 1)),
      summing((samples, labels) => sum(samples) / new Set(labels).size),
    ],
  },
  {
    id: 'sil-mean-skips-a-point',
    name: 'leaving the first or the last point out of the total',
    explanation: 'every point counts.',
    question: 'At which indices does your loop start and stop?',
    implementations: [0, -1].map((i) => summing((samples) => mean(samples.with(i, 0)))),
  },
  {
    id: 'sil-mean-drops-negatives',
    name: 'losing the negative scores',
    explanation: 'badly placed points must pull the mean down.',
    question: 'What should the scores 0.5 and −0.5 average to?',
    implementations: [
      summing((samples) => mean(samples.map(Math.abs))),
      summing((samples) => mean(samples.map((s) => Math.max(s, 0)))),
      summing((samples) => mean(samples.filter((s) => s > 0))),
    ],
  },
  {
    id: 'sil-mean-drops-zeros',
    name: 'leaving out the points that score 0',
    explanation: 'they add nothing to the total, but they do count among the points.',
    question: 'What should the scores 0.8, 0.7 and 0 average to?',
    implementations: [summing((samples) => mean(samples.filter(Boolean)))],
  },
  startSlip((total) => summing((samples) => total(samples) / samples.length)),
  undefinedSlip(solution.silhouetteScore),
  ...roundingSlips(solution.silhouetteScore),
];
