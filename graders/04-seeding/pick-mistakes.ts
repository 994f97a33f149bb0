import type { Mistake } from 'kmeans-kit';
// What can go wrong in any function that picks rows: randomCentroids and kMeansPlusPlus share these.
import type { Point, Random } from '../../solutions/types';
import { fairIndex } from '../shared/chance';
import { upTo } from '../shared/lists';

export type Picker = (points: readonly Point[], k: number, random: Random) => number[][];

/** Turns a random number into an index below `n`, rightly or not. */
export type Indexer = (random: Random, n: number) => number;

export const heaviest = (weights: readonly number[]): number =>
  weights.indexOf(Math.max(...weights));

/** `indexing` gives the right function, but for how it turns a random number into an index. */
export function basicMistakes(
  prefix: string,
  indexing: (index: Indexer) => Picker,
): Mistake<Picker>[] {
  const right = indexing(fairIndex);
  const mistakes: Mistake<Picker>[] = [
    {
      id: 'one-too-many',
      name: 'making one pick too many',
      explanation: 'it returns k + 1 rows.',
      question: 'How many picks are there before your loop starts, and how often does it run?',
      implementations: [(points, k, random) => [...right(points, k, random), [...points[0]]]],
    },
    {
      id: 'one-too-few',
      name: 'making one pick too few',
      explanation: 'it returns k − 1 rows.',
      question: 'With k = 3, how often does your loop run, and does every pick join the list?',
      implementations: [(points, k, random) => right(points, k, random).slice(1)],
    },
    {
      id: 'single-pick',
      name: 'stopping after one pick',
      explanation: 'it returns one row, whatever k is.',
      question: 'Is your `return` inside the loop or after it?',
      implementations: [(points, _, random) => right(points, 1, random)],
    },
    {
      id: 'outside-data',
      name: 'making up coordinates',
      explanation: 'each pick must be one of the points, with all its numbers as they are.',
      question: 'Should `random` choose the numbers in a row, or which row to take?',
      implementations: [
        (points, k, random) => upTo(k).map(() => points[0].map(() => random())),
        (points, k, random) =>
          upTo(k).map(() => points[0].map((_, j) => points[fairIndex(random, points.length)][j])),
      ],
    },
    {
      id: 'returns-indices',
      name: 'returning the indices of the picks',
      explanation: 'the caller needs the points themselves.',
      question: 'Once you have an index, how do you get the row that it stands for?',
      implementations: [
        (points, k, random) => right(points, k, random).map((row) => points.indexOf(row)) as never,
      ],
    },
    {
      id: 'flattened',
      name: 'returning numbers where rows belong',
      explanation: 'the result must be a list of points, and each point is a list itself.',
      question:
        'What is the difference between `[...row]` and `[[...row]]`, or `concat` and `push`?',
      implementations: [(points, k, random) => right(points, k, random).flat() as never],
    },
    {
      id: 'index-not-whole',
      name: 'using an index that is not a whole number',
      explanation: 'points[1.7] and points[NaN] are both undefined.',
      question: 'What do you see when you log the index?',
      implementations: [indexing((random, n) => random() * n)],
    },
    {
      id: 'index-past-end',
      name: 'letting the index reach the length of the list',
      explanation: 'the last row is at length − 1, so now and then a pick does not exist.',
      question: 'With 2 points, which index do you get when random() gives 0.99?',
      implementations: [
        indexing((random, n) => Math.round(random() * n)),
        indexing((random, n) => fairIndex(random, n + 1)),
        indexing((random, n) => Math.ceil(random() * n)),
      ],
    },
    {
      id: 'never-last-row',
      name: 'an index that never reaches the last row',
      explanation: 'random() is always below 1, so rounding down already keeps the index in range.',
      question: 'With 3 points, which index do you get when random() gives 0.99?',
      implementations: [indexing((random, n) => fairIndex(random, n - 1))],
    },
    {
      id: 'rounded-index',
      name: 'rounding the index to the nearest whole number',
      explanation: 'the first and last rows then get half the chance of the others.',
      question: 'With 3 points, which values of random() lead to index 0, and which to index 1?',
      implementations: [indexing((random, n) => Math.round(random() * (n - 1)))],
    },
  ];
  return mistakes.map((mistake) => ({ ...mistake, id: `${prefix}-${mistake.id}` }));
}
