import type { Mistake } from 'kmeans-kit';
import { weightedCentroids } from '../../solutions/limits';
import { assign } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import { membersOf, sum, upTo } from '../shared/lists';
import { columnSlips, loopSlips, resized, roundingSlips, widthSlips } from '../shared/slips';
import { startSlip } from '../shared/total-slips';
import { bookkeepingMistakes } from '../shared/update-mistakes';

type Weighted = typeof weightedCentroids;

/** One column of one cluster. */
interface Column {
  values: number[];
  /** The members' weights, and everyone's. */
  own: number[];
  all: readonly number[];
  /** The sum of weight times value. */
  moment: number;
  old: number;
  /** Which column this is, and of how many. */
  j: number;
  width: number;
}

const dot = (a: readonly number[], b: readonly number[]): number => sum(a.map((x, i) => x * b[i]));

/** Works out each coordinate of each cluster that has members. */
const centring =
  (centre: (column: Column) => number): Weighted =>
  (points, all, labels, previous) =>
    membersOf(upTo(points.length), labels, previous.length).map((members, c) =>
      previous[c].map((old, j) => {
        if (members.length === 0) return old;
        const [values, own] = [members.map((i) => points[i][j]), members.map((i) => all[i])];
        return centre({
          values,
          own,
          all,
          moment: dot(values, own),
          old,
          j,
          width: previous[c].length,
        });
      }),
    );

const reweighing =
  (change: (weight: number) => number): Weighted =>
  (points, weights, labels, previous) =>
    weightedCentroids(points, weights.map(change), labels, previous);

export const weightedMistakes: Mistake<Weighted>[] = [
  {
    id: 'weighted-ignores-weights',
    name: 'taking the plain mean',
    explanation: 'a point of weight 3 should pull as hard as three points.',
    question: 'Do you use each point’s own entry of `weights`?',
    implementations: [centring(({ values }) => mean(values))],
  },
  {
    id: 'weighted-divides-by-count',
    name: 'dividing by a number of points',
    explanation: 'a point of weight 3 counts three times in the divisor too.',
    question: 'A cluster has one point, at 8, with weight 3. Where do you put its centroid?',
    implementations: [
      centring(({ moment, own }) => moment / own.length),
      centring(({ moment, all }) => moment / all.length),
    ],
  },
  {
    id: 'weighted-divides-by-all-weights',
    name: 'dividing by the total weight of all points',
    explanation: 'that pulls every centroid towards the origin.',
    question: 'Whose weights went into this cluster’s sum?',
    implementations: [centring(({ moment, all }) => moment / sum(all))],
  },
  {
    id: 'weighted-values-not-weighted',
    name: 'using the weights only in the divisor',
    explanation: 'each value must be multiplied by its weight as well.',
    question: 'A cluster has one point, at 8, with weight 4. Where do you put its centroid?',
    implementations: [centring(({ values, own }) => sum(values) / sum(own))],
  },
  {
    id: 'update-not-divided',
    name: 'returning the weighted sums',
    explanation: 'the weights need not add up to 1.',
    question: 'What turns a weighted sum into a weighted mean?',
    implementations: [centring(({ moment }) => moment)],
  },
  {
    id: 'weighted-divides-twice',
    name: 'a divisor that is counted too often',
    explanation: 'the sum is divided once, by the total of the members’ weights.',
    question: 'Do you add a weight once for each column, or divide by the count as well?',
    implementations: [
      centring(({ moment, own, width }) => moment / sum(own) / width),
      centring(({ moment, own }) => moment / sum(own) / own.length),
    ],
  },
  {
    id: 'weighted-misaligned',
    name: 'giving points the weights of others',
    explanation: '`weights[i]` belongs to `points[i]`. After a `filter`, the indices are new ones.',
    question: 'Is the index that you use with `weights` the point’s index in `points`?',
    implementations: [
      centring(({ values, all }) => dot(values, all) / sum(all.slice(0, values.length))),
      centring(({ values, own, all }) => dot(values, all) / sum(own)),
    ],
  },
  {
    id: 'weighted-by-column',
    name: 'looking up the weight by the column’s index',
    explanation: 'there is one weight for each point, not for each column.',
    question: 'Which of your two indices counts the points?',
    implementations: [centring(({ values, own, all, j }) => (all[j] * sum(values)) / sum(own))],
  },
  {
    id: 'weighted-whole-weights',
    name: 'treating the weights as whole numbers',
    explanation: 'a point cannot be repeated 0.25 times, but it can be multiplied by 0.25.',
    question: 'What does your code make of a weight of 0.25?',
    implementations: [Math.ceil, Math.floor, Math.round].flatMap((round) => [
      reweighing(round),
      centring(({ values, own, old }) => {
        const total = sum(own.map(round));
        return total === 0 ? old : dot(values, own.map(round)) / total;
      }),
    ]),
  },
  {
    id: 'weighted-changes-weights',
    name: 'squaring the weights, or dividing by them',
    explanation: 'a point counts exactly as many times as its weight says.',
    question: 'For 0 with weight 3 and 8 with weight 1, do you get 2?',
    implementations: [reweighing((weight) => weight ** 2), reweighing((weight) => 1 / weight)],
  },
  {
    id: 'weighted-small-total',
    name: 'guarding against a small total weight',
    explanation: 'a cluster’s weights can add up to far less than 1, and it is still not empty.',
    question: 'Which one total means that a cluster has no points?',
    implementations: [
      centring(({ moment, own }) => moment / Math.max(1, sum(own))),
      centring(({ moment, own, old }) => (sum(own) < 1 ? old : moment / sum(own))),
      ...[1e-8, 1e-9, 1e-10].map((tiny) =>
        centring(({ moment, own }) => moment / (sum(own) + tiny)),
      ),
    ],
  },
  {
    id: 'update-sums-not-cleared',
    name: 'adding the members on top of the old centroid',
    explanation: 'the old position is not one of the points.',
    question: 'What should each sum be before the first member is added?',
    implementations: [centring(({ moment, own, old }) => (old + moment) / sum(own))],
  },
  startSlip((total) => centring(({ moment, own }) => moment / total(own))),
  {
    id: 'weighted-overwrites-total',
    name: 'overwriting a total',
    explanation: 'only the last member then counts, in the sum or in the divisor.',
    question: 'What is the difference between `=` and `+=`?',
    implementations: [
      centring(({ moment, own }) => moment / own.at(-1)!),
      centring(({ values, own }) => (values.at(-1)! * own.at(-1)!) / sum(own)),
    ],
  },
  {
    id: 'update-reassigns',
    name: 'working out the labels afresh',
    explanation: 'the given labels decide the clusters, even where they are not the nearest.',
    question: 'Where do you use `labels`?',
    implementations: [
      (points, weights, _, previous) =>
        weightedCentroids(points, weights, assign(points, previous), previous),
    ],
  },
  ...bookkeepingMistakes<[readonly Point[], readonly number[]]>(weightedCentroids),
  ...columnSlips<Weighted>((visit) => [
    (points, weights, labels, previous) =>
      weightedCentroids(points.map(visit), weights, labels, previous.map(visit)),
  ]),
  ...widthSlips<Weighted>((width) => [
    (...args) => weightedCentroids(...args).map((row) => resized(row, width(args[0]))),
  ]),
  ...loopSlips<Weighted>('point', (visit) => [
    (points, weights, labels, previous) =>
      weightedCentroids(visit(points), visit(weights), visit(labels), previous),
  ]),
  ...roundingSlips(weightedCentroids),
];
