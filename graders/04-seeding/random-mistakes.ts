import type { Diagnosis, Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import type { Point, Random } from '../../solutions/types';
import { fairIndex, stuckAfter } from '../shared/chance';
import { upTo } from '../shared/lists';
import { rotated } from '../shared/rows';
import { copiesIn } from './inputs';
import { basicMistakes, type Indexer, type Picker } from './pick-mistakes';

const right = solution.randomCentroids;

const fromAHat =
  (index: Indexer): Picker =>
  (points, k, random) => {
    const hat = [...points];
    return upTo(k).map(() => {
      const i = index(random, hat.length);
      const row = hat[i];
      hat.splice(i, 1);
      return row as number[];
    });
  };

/** The first k rows, once `reorder` has been at a copy of the list. */
const firstAfter =
  (reorder: (rows: Point[], random: Random) => Point[]): Picker =>
  (points, k, random) =>
    reorder([...points], random).slice(0, k) as number[][];

type Partner = (random: Random, i: number, n: number) => number;

const anywhere: Partner = (random, _, n) => fairIndex(random, n);

/** Swaps each position in turn with the one that `partner` names. */
const swapping = (partner: Partner, positions: (n: number) => number[] = upTo): Picker =>
  firstAfter((rows, random) => {
    for (const i of positions(rows.length)) {
      const j = partner(random, i, rows.length);
      [rows[i], rows[j]] = [rows[j], rows[i]];
    }
    return rows;
  });

const withReplacement: Picker = (points, k, random) =>
  upTo(k).map(() => points[fairIndex(random, points.length)] as number[]);

const unfairShuffle: Diagnosis = {
  id: 'init-unfair-shuffle',
  name: 'a shuffle that is not fair',
  explanation: 'every row can come up, but some do so more often than others.',
  question: 'How would you draw names from a hat, one at a time?',
};

export const randomMistakes: Mistake<Picker>[] = [
  ...basicMistakes('init', fromAHat),
  {
    id: 'init-ignores-k',
    name: 'returning all the points',
    explanation: 'only k of them are wanted.',
    question: 'Where does your function use k?',
    implementations: [(points, _, random) => right(points, points.length, random)],
  },
  {
    id: 'init-repeat-not-replaced',
    name: 'dropping a pick without making another',
    explanation: 'on some seeds, fewer than k rows come back.',
    question: 'Should the loop count its tries, or the picks that it has kept?',
    implementations: [(points, k, random) => [...new Set(withReplacement(points, k, random))]],
  },
  {
    id: 'init-later-index-past-end',
    name: 'drawing from more rows than are left',
    explanation: 'one pick always works, but later ones sometimes do not exist.',
    question: 'After the first pick, which length does your index use?',
    implementations: [
      (points, k, random) => fromAHat(() => fairIndex(random, points.length))(points, k, random),
    ],
  },
  {
    id: 'init-with-replacement',
    name: 'leaving a picked row in the draw',
    explanation: 'it can come up again, and two centroids then start in the same place.',
    question: 'What remembers the rows that are already taken, and does the next draw respect it?',
    implementations: [withReplacement],
  },
  {
    id: 'init-first-k-rows',
    name: 'taking the same rows every time',
    explanation: 'the seed makes no difference, so a restart would only repeat the same run.',
    question: 'Which line lets `random()` decide on a row, and can it reach all of them?',
    implementations: [firstAfter((rows) => rows), firstAfter((rows) => rows.reverse())],
  },
  {
    id: 'init-never-first-row',
    name: 'a draw that cannot give the first row',
    explanation: 'either the index starts from 1, or a shuffle never lets a row stay where it is.',
    question: 'With k = 1, which values of random() would make you return row 0?',
    implementations: [
      fromAHat((random, n) => Math.ceil(random() * (n - 1))),
      swapping((random, i) => fairIndex(random, i)),
    ],
  },
  {
    id: 'init-neighbouring-rows',
    name: 'letting one draw make several picks',
    explanation: 'one row then decides others, so most sets of rows never come up.',
    question: 'How many times is random() called for k picks?',
    implementations: [
      firstAfter((rows, random) => rotated(rows, fairIndex(random, rows.length))),
      (points, k, random) => right(points, k, stuckAfter(1, random)),
      (points, k, random) => right(points, k, stuckAfter(2, random)),
    ],
  },
  {
    id: 'init-distinct-values',
    name: 'treating rows with the same numbers as one',
    explanation: 'it is the index that must not come up twice. Equal rows are separate rows.',
    question: 'Do you compare the numbers in the rows, or their indices?',
    implementations: [
      (points, k, random) =>
        right(
          points.filter((point, i) => copiesIn(points.slice(0, i), point) === 0),
          k,
          random,
        ),
    ],
  },
  {
    id: 'init-sort-shuffle',
    name: 'shuffling by sorting with a random comparison',
    explanation: '`sort` expects consistent answers. With random ones, some orders are favoured.',
    question: 'How would you draw names from a hat, one at a time?',
    implementations: [1, -1].flatMap((sign) => [
      firstAfter((rows, random) => rows.sort(() => sign * (random() - 0.5))),
      firstAfter((rows, random) => rows.sort(() => sign * (random() - 0.5)).reverse()),
    ]),
    family: unfairShuffle,
  },
  {
    id: 'init-uneven-shuffle',
    name: 'a shuffle that favours some rows',
    explanation: 'that happens when each swap may go anywhere, even back among the settled rows.',
    question: 'At step i, which positions are still open, and which can your draw reach?',
    implementations: [swapping(anywhere), swapping(anywhere, (n) => upTo(n).slice(1).reverse())],
    family: unfairShuffle,
  },
  {
    id: 'init-next-free-row',
    name: 'moving on to a neighbour when a row is taken',
    explanation: 'rows next to a pick then have twice the chance of the rest.',
    question:
      'When the draw gives a row that you already have, what would be fair to all the others?',
    implementations: [
      (points, k, random) => {
        const taken = new Set<number>();
        while (taken.size < k) {
          let i = fairIndex(random, points.length);
          while (taken.has(i)) i = (i + 1) % points.length;
          taken.add(i);
        }
        return [...taken].map((i) => points[i] as number[]);
      },
    ],
  },
  {
    id: 'init-takes-from-argument',
    name: 'taking the picks out of `points` itself',
    explanation: '`splice` changes the list that it is called on, so the caller loses those rows.',
    question: 'Which list could you shorten without anyone else noticing?',
    edit: ['hat = [...points]', 'hat = points'],
  },
];
