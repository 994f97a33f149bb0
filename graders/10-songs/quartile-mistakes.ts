import type { Mistake } from 'kmeans-kit';
import { quartiles } from '../../solutions/songs';
import { ascending, median } from '../shared/lists';
import { roundingSlips, sortedAsText } from '../shared/slips';

type Quartiles = typeof quartiles;
type Read = (sorted: readonly number[], p: number) => number;

const reading =
  (read: Read, order: (values: readonly number[]) => readonly number[] = ascending): Quartiles =>
  (values) => {
    const sorted = order(values);
    return { q1: read(sorted, 0.25), median: read(sorted, 0.5), q3: read(sorted, 0.75) };
  };

type Blend = (below: number, above: number, share: number) => number;

const straight: Blend = (below, above, share) => below + share * (above - below);

function at(sorted: readonly number[], position: number, blend: Blend = straight): number {
  if (Number.isInteger(position)) return sorted[position];
  return blend(sorted[Math.floor(position)], sorted[Math.ceil(position)], position % 1);
}

const blending =
  (blend: Blend): Read =>
  (sorted, p) =>
    at(sorted, (sorted.length - 1) * p, blend);

const rightly = blending(straight);

/** Another position, which may run off the list, or be kept on it. */
const positioned = (position: (n: number, p: number) => number): Quartiles[] => [
  reading((sorted, p) => at(sorted, position(sorted.length, p))),
  reading((sorted, p) =>
    at(sorted, Math.max(0, Math.min(sorted.length - 1, position(sorted.length, p)))),
  ),
];

const halving =
  (half: (length: number) => number): Quartiles =>
  (values) => {
    const sorted = ascending(values);
    const n = half(sorted.length / 2);
    const q3 = median(sorted.slice(sorted.length - n));
    return { q1: median(sorted.slice(0, n)), median: median(sorted), q3 };
  };

export const quartileMistakes: Mistake<Quartiles>[] = [
  {
    id: 'quartile-not-sorted',
    name: 'reading from a list that is not sorted',
    explanation: 'the positions count along the values in ascending order.',
    question: 'Print the list that you read from. Is it in order?',
    implementations: [reading(rightly, (values) => values)],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the numbers as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'What must you give `sort` to make it compare numbers?',
    implementations: [reading(rightly, sortedAsText)],
  },
  {
    id: 'quartile-descending',
    name: 'counting from the largest value',
    explanation: '`q1` and `q3` have changed places.',
    question: 'Does your sorted list start with the smallest value?',
    implementations: [reading(rightly, (values) => ascending(values).reverse())],
  },
  {
    id: 'quartile-drops-repeats',
    name: 'leaving out repeated values',
    explanation: 'each takes up a position of its own.',
    question: 'What is the median of 3, 3, 3 and 8?',
    implementations: [(values) => quartiles([...new Set(values)])],
  },
  {
    id: 'quartile-no-interpolation',
    name: 'picking one value where the position lies between two',
    explanation: 'the fraction in the position says how far to go from one towards the next.',
    question: 'What lies a quarter of the way from 0 to 4?',
    implementations: [
      ...[Math.floor, Math.round, Math.ceil].flatMap((round) => [
        reading((sorted, p) => sorted[round((sorted.length - 1) * p)]),
        reading((sorted, p) => sorted[round(sorted.length * p)]),
      ]),
      reading((sorted, p) => sorted[Math.ceil(sorted.length * p) - 1]),
      reading((sorted, p) => sorted[(sorted.length - 1) * p]),
      reading((sorted, p) => (p === 0.5 ? median(sorted) : sorted[Math.floor(sorted.length * p)])),
    ],
  },
  {
    id: 'quartile-midpoint',
    name: 'always going halfway between two values',
    explanation: 'that suits the median, but position 2.25 is nearer to 2 than to 3.',
    question: 'What lies a quarter of the way from 0 to 4?',
    implementations: [reading(blending((below, above) => (below + above) / 2))],
  },
  {
    id: 'quartile-weights-swapped',
    name: 'interpolating from the wrong end',
    explanation: 'at position 2.25, the value at 2 has the larger say.',
    question: 'A quarter of the way from 0 to 4 is 1. Do you get 3?',
    implementations: [reading(blending((below, above, share) => straight(above, below, share)))],
  },
  {
    id: 'quartile-wrong-step',
    name: 'a wrong step from the lower value',
    explanation: 'the step is the position’s fraction times the gap between the two values.',
    question: 'What lies a quarter of the way from 4 to 8, and what do you get?',
    implementations: [
      (below: number, above: number, share: number) => below + share * above,
      (below: number, _: number, share: number) => below + share,
      (below: number, above: number, share: number) => below + share * (below - above),
    ]
      .map((blend) => reading(blending(blend)))
      .concat(reading((sorted, p) => blending((a, b) => straight(a, b, p))(sorted, p))),
  },
  {
    id: 'quartile-wrong-position',
    name: 'another formula for the position',
    explanation: 'books differ. Here, positions count from 0, so the last one is n − 1.',
    question: 'With five values, at which position is your median?',
    implementations: [
      (n: number, p: number) => n * p,
      (n: number, p: number) => (n + 1) * p,
      (n: number, p: number) => (n + 1) * p - 1,
      (n: number, p: number) => n * p - 1,
      (n: number, p: number) => n * p - 0.5,
    ].flatMap(positioned),
  },
  {
    id: 'quartile-missing-brackets',
    name: 'a position that is not inside the list',
    explanation: 'it is NaN, or too far along. Without brackets, n - 1 * p is n - p.',
    question: 'With five values and p = 0.25, which position do you get?',
    implementations: positioned((n, p) => n - p),
  },
  {
    id: 'quartile-median-of-halves',
    name: 'taking the median of each half',
    explanation: 'schools teach that, but it is not the method that this function asks for.',
    question: 'With four values, where is position (n − 1) × 0.25?',
    implementations: [halving(Math.floor), halving(Math.ceil)],
  },
  {
    id: 'quartile-of-range',
    name: 'cutting the range into quarters',
    explanation: 'quartiles cut the sorted values into quarters, however those are spaced.',
    question: 'Should the median of 1, 2, 9 move when the 9 becomes 90?',
    implementations: [reading((sorted, p) => straight(sorted[0], sorted.at(-1)!, p))],
  },
  {
    id: 'quartile-past-the-end',
    name: 'reading past the end of a list of one',
    explanation: 'there is no next value, and 0 times `undefined` is NaN.',
    question: 'When the position is a whole number, do you need the next value?',
    implementations: [reading((sorted, p) => (sorted.length === 1 ? NaN : rightly(sorted, p)))],
  },
  {
    id: 'quartile-falsy-zero',
    name: 'treating a next value of 0 as missing',
    explanation: '`||` replaces 0 as well as `undefined`.',
    question: 'How can you tell the end of the list from a real 0?',
    implementations: [
      reading(blending((below, above, share) => straight(below, above || below, share))),
    ],
  },
  {
    id: 'quartile-whole-position',
    name: 'weights that fail when the position is a whole number',
    explanation: 'rounding down and up then give the same index, and the gap between them is 0.',
    question: 'At position 2 exactly, what are your two weights?',
    implementations: [0, NaN].map((value) =>
      reading((sorted, p) => (((sorted.length - 1) * p) % 1 === 0 ? value : rightly(sorted, p))),
    ),
  },
  {
    id: 'quartile-sorts-argument',
    name: 'sorting the caller’s list',
    explanation: '`sort` changes the array that it is called on.',
    question: 'How can you sort a copy?',
    implementations: [(values) => quartiles((values as number[]).sort((a, b) => a - b))],
  },
  ...roundingSlips(quartiles),
];
