import type { Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { hasGap, isSquare } from '../shared/labelings';
import { sum } from '../shared/lists';
import {
  type Index,
  pairs,
  formula,
  sizes,
  computing,
  guarded,
  altering,
  brokenWhen,
  MISCOUNTS,
} from './rand-parts';

export const indexMistakes: Mistake<Index>[] = [
  {
    id: 'ari-not-adjusted',
    name: 'leaving out the adjustment for luck',
    explanation: 'without E, even labels drawn at random score well.',
    question: 'In which two places of the formula is E subtracted?',
    implementations: [
      computing(({ S, A, B, N }) => (N + 2 * S - A - B) / N),
      computing((counts) => guarded({ ...counts, E: 0 })),
      computing(({ S, A, B, E }) => (S - E) / ((A + B) / 2)),
      computing(({ S, A, B, E }) => S / ((A + B) / 2 - E)),
    ],
  },
  {
    id: 'ari-wrong-pair-count',
    name: 'miscounting the pairs',
    explanation: 'a point makes no pair with itself, and each pair counts once.',
    question: 'Three points make three pairs. How many does your code find, in a group and in all?',
    implementations: [
      ...MISCOUNTS.map((miscount) => computing(guarded, pairs, miscount)),
      ...MISCOUNTS.slice(0, -1).map((miscount) => computing(guarded, miscount, pairs)),
      ...MISCOUNTS.slice(1, 3).map((miscount) => computing(guarded, miscount)),
    ],
  },
  {
    id: 'ari-max-not-average',
    name: 'a ceiling that is not the mean of A and B',
    explanation: 'the bottom of the fraction starts from halfway between them.',
    question: 'With A = 2 and B = 1, what do you subtract E from?',
    implementations: [
      computing(({ S, A, B, E }) => (S - E) / (Math.max(A, B) - E)),
      computing(({ S, A, B, E }) => (S - E) / (Math.min(A, B) - E)),
      computing(({ S, A, B, E }) => (S - E) / (A + B - E)),
      computing(({ S, A, B, E }) => (S - E) / ((A * B) / 2 - E)),
      computing(({ S, E, N }) => (S - E) / (N - E)),
    ],
  },
  {
    id: 'ari-brackets',
    name: 'a missing or misplaced bracket',
    explanation: 'division happens before adding and subtracting.',
    question: 'If you work out the top and the bottom on lines of their own, what are they?',
    implementations: [
      computing(({ S, A, B, E }) => S - E / ((A + B) / 2 - E)),
      computing(({ S, A, B, E }) => (S - E) / (A + B / 2 - E)),
      computing(({ S, A, B, E }) => (S - E) / (A + B) / 2 - E),
      computing(({ S, A, B, E }) => (S - E) / ((A + B) / 2) - E),
      computing(({ S, A, B, E }) => (S - E) / ((A + B - E) / 2)),
      computing((counts) => guarded({ ...counts, E: counts.E / 4 })),
      computing(guarded, pairs, (n) => (2 * n) / (n - 1)),
    ],
  },
  {
    id: 'ari-one-margin-twice',
    name: 'counting A and B from the same list',
    explanation: 'A comes from `labels`, and B from `truth`.',
    question: 'Do you add up the rows of your table for one, and its columns for the other?',
    implementations: [
      computing((counts) => guarded({ ...counts, B: counts.A, E: counts.A ** 2 / counts.N })),
      computing((counts) => guarded({ ...counts, A: counts.B, E: counts.B ** 2 / counts.N })),
    ],
  },
  {
    id: 'ari-shared-pairs-left-out',
    name: 'leaving the pairs that share both out of A and B',
    explanation: 'such a pair counts three times, in S, in A and in B.',
    question: 'Does an `else` keep a pair from being counted more than once?',
    implementations: [
      computing(({ S, A, B, N }) =>
        guarded({ S, A: A - S, B: B - S, E: ((A - S) * (B - S)) / N, N }),
      ),
    ],
  },
  {
    id: 'ari-either-not-both',
    name: 'counting in S the pairs that share a label or a class',
    explanation: 'S is for the pairs that share both.',
    question: 'Which of `&&` and `||` means "both"?',
    implementations: [
      computing((counts) => guarded({ ...counts, S: counts.A + counts.B - counts.S })),
    ],
  },
  {
    id: 'ari-apart-counts-too',
    name: 'counting in S the pairs that are apart in both lists as well',
    explanation: 'the two lists agree on those, but S is only for pairs that are together in both.',
    question: 'When two points share neither a label nor a class, what does your test give?',
    implementations: [
      computing((counts) =>
        guarded({ ...counts, S: counts.N + 2 * counts.S - counts.A - counts.B }),
      ),
    ],
  },
  {
    id: 'ari-counts-apart',
    name: 'counting in A and B the pairs that are apart',
    explanation: 'they count the pairs that are together.',
    question: 'For the labels [0, 0, 1], is your A 1?',
    implementations: [
      computing(({ S, A, B, N }) =>
        guarded({ S, A: N - A, B: N - B, E: ((N - A) * (N - B)) / N, N }),
      ),
    ],
  },
  {
    id: 'ari-expected-adds',
    name: 'adding A and B in E',
    explanation: 'they are added at the bottom of the fraction, but multiplied in E.',
    question: 'With A = 2, B = 1 and 6 pairs in all, what is E?',
    implementations: [
      computing((counts) => guarded({ ...counts, E: (counts.A + counts.B) / counts.N })),
    ],
  },
  {
    id: 'ari-raw-ids',
    name: 'comparing a label with a class',
    explanation: 'the index only ever compares a label with a label, and a class with a class.',
    question: 'For the points i and j, which two tests say that they share both?',
    implementations: [
      (labels, truth) => {
        const S = sum(sizes(labels.filter((label, i) => label === truth[i])).map(pairs));
        return computing((counts) => guarded({ ...counts, S }))(labels, truth);
      },
    ],
  },
  {
    id: 'ari-clamped',
    name: 'keeping the index from going below 0',
    explanation: 'a negative index is real: it means less agreement than luck would give.',
    question: 'What should [0, 0, 1, 1] score against [0, 1, 0, 1]?',
    implementations: [altering((index) => Math.max(index, 0)), altering(Math.abs)],
  },
  {
    id: 'ari-rounded',
    name: 'rounding on the way',
    explanation: 'E and the index are seldom round numbers.',
    question: 'Does the formula round anywhere?',
    implementations: [
      ...[2, 3, 4].map((digits) => altering((index) => Number(index.toFixed(digits)))),
      ...[Math.floor, Math.round].map((round) =>
        computing((counts) => guarded({ ...counts, E: round(counts.E) })),
      ),
    ],
  },
  {
    id: 'ari-ragged-table',
    name: 'expecting every label to meet every class',
    explanation:
      'it is right while every cell of the table has a point, and not when one has none.',
    question: 'What does your table hold for a label and a class that no point has together?',
    implementations: [
      brokenWhen(({ labels, truth }) => solution.confusionTable(labels, truth).flat().includes(0)),
    ],
  },
  {
    id: 'ari-assumes-square',
    name: 'expecting as many clusters as classes',
    explanation: 'it is right whenever the two counts are equal, and not always when they differ.',
    question: 'Which of your loops runs over the clusters, and which over the classes?',
    implementations: [brokenWhen((input) => !isSquare(input))],
  },
  {
    id: 'ari-assumes-no-gaps',
    name: 'using the numbers themselves as places in a table',
    explanation: 'it is right when they run 0, 1, 2, … and not when they have gaps.',
    question: 'With the labels 7, 7 and 2, which rows of your table exist?',
    implementations: [brokenWhen(({ labels, truth }) => hasGap(labels) || hasGap(truth))],
  },
  {
    id: 'ari-keys-collide',
    name: 'a way of counting that works only for small numbers',
    explanation: 'glued into one key, for example, label 1 with class 11 looks like 11 with 1.',
    question: 'Can two different pairs of label and class, up to 999, end up in one of your cells?',
    implementations: [computing(guarded, pairs, pairs, '')],
  },
  {
    id: 'ari-trivial-nan',
    name: 'letting 0 / 0 through',
    explanation:
      'it arises when both lists put all points together, or both put all apart. A test such as `x === NaN` or `a === b === c` does not catch it.',
    question: 'What is the bottom of the fraction for [0, 0] against [1, 1], and for [0, 1] twice?',
    implementations: [
      computing(formula),
      computing((counts) => (counts.A + counts.B === 0 ? 1 : formula(counts))),
      computing((counts) => (counts.S === counts.N ? 1 : formula(counts))),
    ],
  },
  {
    id: 'ari-always-trivial',
    name: 'taking every input for the 0 / 0 case',
    explanation:
      'the answer is always 1. Either the counts come out as 0 or NaN, or the test for 0 / 0 always fires.',
    question: 'What do you see when you log S, A, B and E?',
    implementations: [() => 1],
  },
  {
    id: 'ari-trivial-zero',
    name: 'answering 0 for 0 / 0',
    explanation: 'there the two lists agree on every pair.',
    question: 'What does perfect agreement score?',
    implementations: [computing((counts) => formula(counts) || 0)],
  },
  {
    id: 'ari-too-trivial',
    name: 'answering 1 where the formula gives 0',
    explanation: 'only 0 / 0 stands for 1. A 0 on top alone is an ordinary result.',
    question: 'For [0, 0] against [0, 1], what are the top and the bottom of the fraction?',
    implementations: [
      computing((counts) => formula(counts) || 1),
      computing((counts) => (counts.A * counts.B === 0 ? 1 : guarded(counts))),
      computing((counts) => (Math.max(counts.A, counts.B) === counts.N ? 1 : guarded(counts))),
    ],
  },
  {
    id: 'ari-single-point',
    name: 'overlooking a single point',
    explanation: 'it makes no pairs at all, so E is already 0 / 0, and NaN is not equal to 0.',
    question: 'When n is 1, what does your test for 0 / 0 see?',
    implementations: [brokenWhen(({ labels }) => labels.length === 1)],
  },
];
