import type { Diagnosis, Mistake } from 'kmeans-kit';
import { splitRows } from '../../solutions/cancer';
import type { Random } from '../../solutions/types';
import { fairIndex, stuckAfter } from '../shared/chance';
import { upTo } from '../shared/lists';
import type { Split } from './split-checks';

type SplitRows = typeof splitRows;

/** Puts the rows in some order, and takes the test set from its front or from its back. */
const cutting = (order: (rows: number[], random: Random) => number[]): SplitRows[] => [
  (count, testCount, random) => {
    const train = order(upTo(count), random);
    return { test: train.splice(0, testCount), train };
  },
  (count, testCount, random) => {
    const train = order(upTo(count), random);
    return { test: train.splice(-testCount), train };
  },
];

/** Swaps each row with the one that `partner` picks, going up the rows or down them. */
const swapping = (
  down: boolean,
  partner: (i: number, n: number, random: Random) => number,
): SplitRows[] =>
  cutting((rows, random) => {
    for (const i of down ? rows.toReversed() : [...rows]) {
      const j = partner(i, rows.length, random);
      [rows[i], rows[j]] = [rows[j], rows[i]];
    }
    return rows;
  });

/** Training gets whatever the test set lacks. */
const testing =
  (pick: SplitRowsTo<number[]>): SplitRows =>
  (count, testCount, random) => {
    const test = pick(count, testCount, random);
    return { test, train: upTo(count).filter((i) => !test.includes(i)) };
  };

type SplitRowsTo<T> = (...args: Parameters<SplitRows>) => T;

/** Draws until there are enough different rows. `draw` must be able to reach that many. */
const drawing = (draw: (count: number, random: Random) => number): SplitRows =>
  testing((count, testCount, random) => {
    const test = new Set<number>();
    while (test.size < testCount) test.add(draw(count, random));
    return [...test];
  });

const altering =
  (change: (split: Split, count: number) => Split, more = 0): SplitRows =>
  (count, testCount, random) =>
    change(splitRows(count, testCount + more, random), count);

const withReplacement: SplitRowsTo<number[]> = (count, testCount, random) =>
  upTo(testCount).map(() => fairIndex(random, count));

const UNFAIR: Diagnosis = {
  id: 'split-unfair',
  name: 'a draw that favours some test sets',
  explanation: 'every index is dealt, but the chances are not even.',
  question: 'At each draw, does every row that is still free have the same chance?',
};

export const splitMistakes: Mistake<SplitRows>[] = [
  {
    id: 'split-not-random',
    name: 'a test set that never changes',
    explanation: 'data is often sorted, so fixed rows can be quite unlike the rest.',
    question: 'Does `random` really move any index, in the list that you go on to cut?',
    implementations: cutting((rows) => rows),
  },
  {
    id: 'split-lists-swapped',
    name: 'giving `testCount` rows to `train`',
    explanation: 'the two lists have each other’s size.',
    question: 'Which list should be `testCount` long?',
    implementations: [altering(({ train, test }) => ({ train: test, test: train }))],
  },
  {
    id: 'split-size-off-by-one',
    name: 'a test set with one row too many or too few',
    explanation: '`slice` leaves out its end, and a loop from 0 should too.',
    question: 'With a `testCount` of 2, which positions do you take?',
    implementations: [1, -1].map((more) => altering((split) => split, more)),
  },
  {
    id: 'split-loses-a-row',
    name: 'losing a row at the cut',
    explanation: 'one index ends up in neither list.',
    question: 'Does one list start exactly where the other ends?',
    implementations: [altering(({ train, test }) => ({ train: train.slice(1), test }))],
  },
  {
    id: 'split-overlap',
    name: 'leaving test rows in `train`',
    explanation: 'a row that was learnt from is no fair test.',
    question: 'Once an index is in `test`, what keeps it out of `train`?',
    implementations: [
      altering(({ test }, count) => ({ train: upTo(count), test })),
      altering(({ train, test }) => ({ train: [...train, test[0]], test })),
      altering(({ train, test }) => ({ train: upTo(train.length), test })),
    ],
  },
  {
    id: 'split-counts-from-one',
    name: 'numbering the rows from 1',
    explanation: 'indices run from 0 to count - 1.',
    question: 'Which index does the first row have?',
    implementations: [
      altering(({ train, test }) => ({
        train: train.map((i) => i + 1),
        test: test.map((i) => i + 1),
      })),
    ],
  },
  {
    id: 'split-row-past-end',
    name: 'dealing the index `count` as well',
    explanation: 'the last row has the index count - 1.',
    question: 'Does your loop over the rows test with < or with <=?',
    implementations: [altering(({ train, test }, count) => ({ train: [...train, count], test }))],
  },
  {
    id: 'split-draws-twice',
    name: 'drawing a row that was already drawn',
    explanation: 'the test set then has a row twice.',
    question: 'After a draw, what keeps that index from coming up again?',
    implementations: [testing(withReplacement)],
  },
  {
    id: 'split-swap-overwrites',
    name: 'dealing some rows twice, and losing others',
    explanation:
      'either a shuffle copies rows in place of swapping them, or a drawn position is taken for the row that stands there.',
    question: 'If you log your lists after each draw, when does a row first go missing?',
    implementations: cutting((rows, random) => rows.map(() => fairIndex(random, rows.length))),
  },
  {
    id: 'split-size-by-chance',
    name: 'leaving the size of the test set to chance',
    explanation:
      'a coin for each row, or a repeated draw that is dropped, gets it right only sometimes.',
    question: 'What makes sure that exactly `testCount` rows are picked?',
    implementations: [
      testing((count, testCount, random) => upTo(count).filter(() => random() < testCount / count)),
      testing((...args) => [...new Set(withReplacement(...args))]),
    ],
  },
  {
    id: 'init-index-past-end',
    name: 'a random index that can reach `count`',
    explanation: 'the last index is count - 1.',
    question: 'When `random()` gives 0.999, which index do you get?',
    implementations: [drawing((count, random) => Math.round(random() * count))],
  },
  {
    id: 'split-one-draw',
    name: 'letting one draw fix the whole test set',
    explanation:
      'a block of neighbours, or rows at even steps, makes only a few of the possible sets.',
    question: 'Could your code ever pick the rows 0, 1 and 4 out of nine?',
    implementations: [
      testing((count, testCount, random) => {
        const start = fairIndex(random, count);
        return upTo(testCount).map((i) => (start + i) % count);
      }),
      (count, testCount, random) => splitRows(count, testCount, stuckAfter(1, random)),
    ],
  },
  {
    id: 'split-row-unreachable',
    name: 'a draw that cannot reach every row',
    explanation: 'one row is never tested.',
    question: 'Which are the lowest and the highest index that your draw can give?',
    implementations: [drawing((count, random) => fairIndex(random, count - 1))],
  },
  {
    id: 'init-sort-shuffle',
    name: 'shuffling with `sort` and a random comparison',
    explanation: 'sorting asks too few questions for that, so rows tend to stay near their places.',
    question: 'How would you draw names from a hat, one at a time?',
    family: UNFAIR,
    implementations: cutting((rows, random) => rows.sort(() => random() - 0.5)),
  },
  {
    id: 'init-rounded-index',
    name: 'rounding a random index to the nearest',
    explanation: 'the first and the last index then get half the chance of the others.',
    question: 'Which values of `random()` give you index 0, and which give index 1?',
    family: UNFAIR,
    implementations: [
      drawing((count, random) => Math.round(random() * (count - 1))),
      ...swapping(true, (i, _, random) => Math.round(random() * i)),
    ],
  },
  {
    id: 'split-swaps-with-any',
    name: 'swapping each row with any row at all',
    explanation:
      'rows that were already placed get moved again, and some orders come up more often.',
    question: 'Once a position has its row, should a later swap be able to reach it?',
    family: UNFAIR,
    implementations: [
      ...[true, false].flatMap((down) => swapping(down, (_, n, random) => fairIndex(random, n))),
      ...swapping(true, (i, n, random) => (i === 0 ? 0 : fairIndex(random, n))),
    ],
  },
  {
    id: 'split-never-stays',
    name: 'a shuffle in which no row may stay where it is',
    explanation: 'in a fair shuffle, staying is as likely as any other place.',
    question: 'Can position i be swapped with itself?',
    family: UNFAIR,
    implementations: swapping(true, (i, _, random) => fairIndex(random, i)),
  },
  {
    id: 'split-steps-on',
    name: 'stepping on to the next free row after a repeated draw',
    explanation:
      'the row after a taken one then has twice the chance, so test rows clump together.',
    question: 'When you draw a row that is taken, what would give the others equal chances?',
    family: UNFAIR,
    implementations: [
      testing((count, testCount, random) => {
        const test = new Set<number>();
        for (let i of withReplacement(count, testCount, random)) {
          while (test.has(i)) i = (i + 1) % count;
          test.add(i);
        }
        return [...test];
      }),
    ],
  },
];
