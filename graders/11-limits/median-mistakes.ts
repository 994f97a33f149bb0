import type { Mistake } from 'kmeans-kit';
import { squaredDistance } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { ascending, median, middleOf, sum } from '../shared/lists';
import { altering, labelsBy, looping, MEANS, type Loop } from '../shared/loop';
import { loopMistakes } from '../shared/loop-mistakes';
import { sortedAsText } from '../shared/slips';
import { columnsOf } from '../shared/tables';
import { MEDIANS, movingTo } from './median-starts';

const centring = (centre: (members: Point[]) => number[]): Loop =>
  looping({ ...MEDIANS, update: movingTo(centre) });

const byColumn = (centre: (values: number[]) => number): Loop =>
  centring((members) => columnsOf(members).map(centre));

/** Right for an odd count. `upper` is the index of the higher of the middle two. */
const whenEven = (centre: (sorted: number[], upper: number) => number): Loop =>
  byColumn((values) =>
    values.length % 2 ? median(values) : centre(ascending(values), values.length / 2),
  );

const spread = (from: Point, members: Point[]): number =>
  sum(members.map((member) => MEDIANS.distance(from, member)));

export const medianMistakes: Mistake<Loop>[] = [
  {
    id: 'medians-plain-lloyd',
    name: 'running plain k-means',
    explanation: 'k-medians changes both halves of the loop.',
    question: 'Which distance does `assign` use, and which centre does `updateCentroids` take?',
    implementations: [looping(MEANS)],
  },
  {
    id: 'medians-euclidean-assign',
    name: 'assigning by Euclidean distance',
    explanation: 'the median is the best centre for Manhattan distance, so the two go together.',
    question: 'Which distance picks each point’s centroid? Lesson 2’s `assign` has its own.',
    implementations: [looping({ ...MEDIANS, distance: squaredDistance })],
  },
  {
    id: 'medians-mean-update',
    name: 'moving each centroid to the mean',
    explanation:
      'the mean is the best centre for squared distances, and an outlier drags it along.',
    question: 'Where should the centroid of 1, 2 and 90 be?',
    implementations: [looping({ ...MEDIANS, update: MEANS.update })],
  },
  {
    id: 'medians-euclidean-labels',
    name: 'working out the final labels by Euclidean distance',
    explanation: 'they too go by Manhattan distance.',
    question: 'Which function gives the labels that you return?',
    implementations: [
      altering(looping(MEDIANS), ({ centroids }, points) => ({
        labels: labelsBy(MEANS, points, centroids),
      })),
    ],
  },
  {
    id: 'medians-one-of-middle-two',
    name: 'taking one of the middle two values',
    explanation: 'for an even count, the median is halfway between them.',
    question: 'What is the median of 1, 2, 4 and 9?',
    implementations: [0, 1].map((back) => whenEven((sorted, upper) => sorted[upper - back])),
  },
  {
    id: 'medians-wrong-middle',
    name: 'a slip in finding the middle',
    explanation: 'an odd count has one middle value, and an even count has two to average.',
    question: 'What are your medians of 1, 2, 9 and of 1, 2, 4, 9? They should be 2 and 3.',
    implementations: [
      whenEven((sorted, upper) => sorted[upper - 1] + sorted[upper] / 2),
      whenEven((sorted, upper) => (sorted[upper] + sorted[upper + 1]) / 2),
      whenEven((sorted, upper) => Math.floor((sorted[upper - 1] + sorted[upper]) / 2)),
      byColumn((values) => (Math.min(...values) + Math.max(...values)) / 2),
    ],
  },
  {
    id: 'medians-not-sorted',
    name: 'taking the middle of a list that is not sorted',
    explanation: 'the median is in the middle by size, not by position.',
    question: 'What is the median of 9, 1, 2?',
    implementations: [byColumn(middleOf)],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the numbers as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'What must you give `sort` to make it compare numbers?',
    implementations: [byColumn((values) => middleOf(sortedAsText(values)))],
  },
  {
    id: 'medians-drops-repeats',
    name: 'leaving out repeated values',
    explanation: 'each point counts towards the median.',
    question: 'What is the median of 1, 1 and 9?',
    implementations: [byColumn((values) => median([...new Set(values)]))],
  },
  {
    id: 'medians-of-all-points',
    name: 'taking the median of all the points for every cluster',
    explanation: 'the centroids then land in one place.',
    question: 'Which points belong to cluster c?',
    implementations: [
      looping({
        ...MEDIANS,
        update: (points, labels, previous) =>
          movingTo(() => columnsOf(points).map(median))(points, labels, previous),
      }),
    ],
  },
  {
    id: 'medians-whole-point',
    name: 'picking a whole point as the middle',
    explanation: 'each column has its own median, and they can come from different points.',
    question: 'What is the median of [1, 9], [2, 0] and [3, 5]?',
    implementations: [
      centring((members) => columnsOf(members.toSorted((a, b) => a[0] - b[0])).map(middleOf)),
      centring((members) => [
        ...members.reduce((a, b) => (spread(b, members) < spread(a, members) ? b : a)),
      ]),
    ],
  },
  ...loopMistakes(MEDIANS),
];
