import { describeCalls, examples, probe, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { distinctCount } from '../shared/arbitraries';
import { equals, partitionOf } from '../shared/judges';
import { hasGap, samePlaces, type Labelings } from '../shared/labelings';
import { sum, upTo } from '../shared/lists';
import { rightOnAll } from '../shared/probes';
import { sortedAsText } from '../shared/slips';
import { GAPPY, MANY_GROUPS, OBLONG, SQUARE, UNTIED } from './agreement-inputs';

type Accuracy = typeof solution.matchedAccuracy;
type Table = number[][];

const student = describeCalls(solution);
const { confusionTable, permutations, matchedAccuracy: right } = solution;

const call = ({ labels, truth }: Labelings): ReturnType<typeof student.matchedAccuracy> =>
  student.matchedAccuracy(labels, truth);

export const accuracyProbes = [
  probe({ given: [examples(...UNTIED)], call }),
  probe({ given: [examples(...SQUARE)], call }),
  ...[MANY_GROUPS, OBLONG, GAPPY].map((inputs) =>
    rightOnAll(inputs, call, (share, { labels, truth }) => equals(share, right(labels, truth))),
  ),
  probe({ given: [examples(...GAPPY)], call }),
];

/** Counts the right points from the confusion table. */
const counting =
  (rightPoints: (table: Table) => number): Accuracy =>
  (labels, truth) =>
    rightPoints(confusionTable(labels, truth)) / labels.length;

const sideOf = (table: Table): number => Math.max(table.length, table[0].length);

/** How many points each of the pairings gets right. */
const scores = (table: Table, pairings: number[][] = permutations(sideOf(table))): number[] =>
  pairings.map((partner) => sum(table.map((row, r) => row[partner[r]] ?? 0)));

const bestOf = (pairings: (table: Table) => number[][]): Accuracy =>
  counting((table) => Math.max(...scores(table, pairings(table))));

/** Takes the largest free cell of the rows that `among` offers, until no row or column is left. */
function greedily(table: Table, among: (rows: Table) => Table): number {
  if (table.length === 0 || table[0].length === 0) return 0;
  const largest = Math.max(...among(table).flat());
  const row = among(table).find((each) => each.includes(largest))!;
  const rest = table.filter((each) => each !== row);
  const column = row.indexOf(largest);
  const free = rest.map((each) => each.toSpliced(column, 1));
  return largest + greedily(free, among);
}

const purity = counting((table) => sum(table.map((row) => Math.max(...row))));
const rowByRow = counting((table) => greedily(table, (rows) => rows.slice(0, 1)));

const swapped =
  (accuracy: Accuracy): Accuracy =>
  (labels, truth) =>
    accuracy(truth, labels);

const altering =
  (change: (share: number, labels: readonly number[]) => number): Accuracy =>
  (labels, truth) =>
    change(right(labels, truth), labels);

export const accuracyMistakes: Mistake<Accuracy>[] = [
  {
    id: 'agree-raw-ids',
    name: 'comparing cluster numbers straight with class numbers',
    explanation: 'k-means numbers its clusters by chance, so a perfect clustering can score 0.',
    question: 'What should [1, 1, 0, 0] score against [0, 0, 1, 1]?',
    implementations: [samePlaces],
  },
  {
    id: 'agree-purity-not-matching',
    name: 'letting each cluster or class pick its favourite',
    explanation: 'two of them can then pick the same partner, and the pairing must be one-to-one.',
    question: 'If two clusters are mostly class 0, how many of them may have it?',
    implementations: [purity, swapped(purity)],
  },
  {
    id: 'agree-greedy',
    name: 'pairing greedily',
    explanation: 'taking the largest count first can block two that add up to more.',
    question: 'In the table [[3, 2], [2, 0]], which pairing gets the most points right?',
    implementations: [
      counting((table) => greedily(table, (rows) => rows)),
      rowByRow,
      swapped(rowByRow),
    ],
  },
  {
    id: 'agree-rotations-only',
    name: 'trying only shifts of the cluster numbers',
    explanation: 'three clusters have three shifts, but six pairings.',
    question: 'Which shift turns [0, 1, 2] into [0, 2, 1]?',
    implementations: [
      bestOf((table) => upTo(sideOf(table)).map((by, _, all) => all.map((c) => all.at(c - by)!))),
    ],
  },
  {
    id: 'agree-two-clusters-only',
    name: 'assuming two clusters',
    explanation: 'keeping or flipping the labels covers every pairing of two, but not of three.',
    question: 'In how many ways can three clusters be paired with three classes?',
    implementations: [
      (labels, truth) => Math.max(samePlaces(labels, truth), 1 - samePlaces(labels, truth)),
      bestOf(() => permutations(2)),
    ],
  },
  {
    id: 'agree-few-clusters-only',
    name: 'a search that is complete only for a few clusters',
    explanation: 'iris has three species, but there can be up to six.',
    question: 'What decides how many pairings you try?',
    implementations: [bestOf(() => permutations(3))],
  },
  {
    id: 'agree-first-seen-renumbering',
    name: 'pairing by order of first appearance',
    explanation: 'one stray point near the start then spoils the whole pairing.',
    question: 'Which pairing is best for [0, 0, 0, 1, 1, 1] against [1, 0, 0, 1, 1, 1]?',
    implementations: [(labels, truth) => samePlaces(partitionOf(labels), partitionOf(truth))],
  },
  {
    id: 'agree-keeps-worst',
    name: 'keeping the worst pairing',
    explanation: 'unlike inertia, this number should be as high as it can be.',
    question: 'When should a new pairing replace the best so far?',
    implementations: [counting((table) => Math.min(...scores(table)))],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the counts as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'Do you need to sort at all to find the highest?',
    implementations: [counting((table) => sortedAsText(scores(table)).at(-1)!)],
  },
  {
    id: 'agree-one-pairing',
    name: 'scoring just one pairing',
    explanation:
      'it pairs them in order, or lets the last pairing overwrite the scores of the others.',
    question: 'Where do you compare one pairing with the best so far?',
    implementations: [
      bestOf((table) => [upTo(sideOf(table))]),
      bestOf((table) => [upTo(sideOf(table)).reverse()]),
    ],
  },
  {
    id: 'agree-count-not-reset',
    name: 'carrying the count over from one pairing to the next',
    explanation: 'the result is the total of all pairings, and can be above 1.',
    question: 'When a new pairing’s turn begins, what should its count be?',
    implementations: [counting((table) => sum(scores(table)))],
  },
  {
    id: 'agree-one-cell',
    name: 'counting only one cluster’s points',
    explanation: 'every cluster that has a partner adds to the score.',
    question: 'Within one pairing, do you add the cells up?',
    implementations: [counting((table) => Math.max(...table.flat()))],
  },
  {
    id: 'agree-not-a-share',
    name: 'finding the best pairing, but not turning its count into a share',
    explanation: 'the result runs from 0 to 1, where 1 means that every point is right.',
    question: 'What must the number of right points be divided by?',
    implementations: [
      altering((share) => share * 100),
      altering((share, labels) => share * labels.length),
      altering((share, labels) => (share * labels.length) / distinctCount(labels)),
    ],
  },
  {
    id: 'agree-rounded',
    name: 'rounding the share',
    explanation: 'rounding is for printing. The caller should get every digit.',
    question: 'What do you return when 2 points of 3 are right?',
    implementations: [2, 3, 4].map((digits) => altering((share) => Number(share.toFixed(digits)))),
  },
  {
    id: 'agree-assumes-square',
    name: 'expecting as many clusters as classes',
    explanation: 'it is right whenever the two counts are equal, and not always when they differ.',
    question: 'With three clusters and two classes, can each cluster be the one that is left out?',
    implementations: [
      bestOf((table) => permutations(table.length)),
      bestOf((table) => permutations(table[0].length)),
    ],
  },
  {
    id: 'agree-assumes-no-gaps',
    name: 'using the numbers themselves as places in a table',
    explanation: 'it is right when they run 0, 1, 2, … and not when they have gaps.',
    question: 'With the labels 7, 7 and 2, how many rows are there, and which one is for 7?',
    implementations: [
      (labels, truth) => ([labels, truth].some(hasGap) ? NaN : right(labels, truth)),
    ],
  },
];
