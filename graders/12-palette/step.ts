import { exercise, fc } from 'kmeans-kit';
import { squaredDistance } from '../../solutions/lloyd';
import { miniBatchStep } from '../../solutions/palette';
import { between, listOf, TINY, VARIED, withPoints, type Size } from '../shared/arbitraries';
import { ascending } from '../shared/lists';

type Step = [batch: number[][], centroids: number[][], counts: number[]];

const hasNoTie = ([batch, centroids]: Step): boolean =>
  batch.every((point) => {
    const [nearest, next = Infinity] = ascending(centroids.map((c) => squaredDistance(point, c)));
    return next - nearest > 1e-3;
  });

const steps = (size: Size, count: fc.Arbitrary<number>): fc.Arbitrary<Step> =>
  withPoints(size, (point) =>
    fc.tuple(listOf(point, size.rows), listOf(fc.tuple(point, count), size.k)),
  )
    .map(([batch, tally]): Step => [batch, tally.map(([c]) => c), tally.map(([, n]) => n)])
    .filter(hasNoTie);

export const stepExercise = exercise(miniBatchStep, {
  title: 'moves each centroid to the mean of its earlier and its new points',
  points: 4,
  inputs: fc.oneof(steps(TINY, between([0, 3])), steps(VARIED, between([0, 900]))),
  examples: [
    // Once the first centroid has moved to 4, it would be the nearer one for 6.
    [
      [[4], [6]],
      [[0], [9]],
      [0, 0],
    ],
    [[[1]], [[0], [9]], [1, 0]],
  ],
  mistakes: [
    {
      name: 'forgetting the earlier points',
      explanation: 'a centroid with a count of 9 already stands for nine points.',
      question: 'A centroid at 0 has a count of 9, and gets a point at 10. Does it move to 1?',
      edit: ['/ next.counts[c]', '/ (next.counts[c] - counts[c])'],
    },
    {
      name: 'returning only this batch’s counts',
      explanation: 'the counts add up over all the steps.',
      question: 'What does each count start from?',
      edit: ['counts: [...counts]', 'counts: counts.map(() => 0)'],
    },
    {
      name: 'assigning while the centroids move',
      explanation: 'the whole batch is given out first, by the centroids as they came in.',
      question: 'Do you look for the nearest centroid inside the loop that moves them?',
      edit: ['labels[i]', 'assign([point], next.centroids)[0]'],
    },
    {
      name: 'dividing by a count that lacks the new point',
      explanation: 'the new point is one of those that the mean is taken over.',
      question: 'Do you raise the count before you divide, or after?',
      edit: ['/ next.counts[c]', '/ (next.counts[c] - 1)', '/ counts[c]'],
    },
    {
      name: 'moving halfway to each point',
      explanation: 'the more points a centroid stands for, the less one more can move it.',
      question: 'What share of a mean of ten points is due to the tenth?',
      edit: ['/ next.counts[c]', '/ 2'],
    },
    {
      name: 'returning the counts as they came',
      explanation: 'the next step needs to know how many points each centroid now stands for.',
      question: 'Which list of counts do you return?',
      edit: ['return next;', 'return { centroids: next.centroids, counts };'],
    },
    {
      name: 'dividing by a count of 0',
      explanation: 'a centroid with no earlier points and no new ones has no mean, and stays put.',
      question: 'What does your code do for a centroid that gets no point?',
      edit: [
        'return next;',
        'return { ...next, centroids: next.centroids.map((c, i) => c.map((x) => next.counts[i] ? x : NaN)) };',
      ],
    },
  ],
});
