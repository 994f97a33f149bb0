import { examples, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { column, mean } from '../../solutions/warmup';
import { AT_ZERO, SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import { ascending, median, membersOf, sum } from '../shared/lists';
import {
  columnSlips,
  fromTheFront,
  INDEX_AFTER_FILTER,
  loopSlips,
  resized,
  roundingSlips,
  widthSlips,
} from '../shared/slips';
import { notReset, startSlip } from '../shared/total-slips';
import { bookkeepingMistakes } from '../shared/update-mistakes';
import { full, gappy, updating } from './step-checks';

type Update = typeof solution.updateCentroids;

const right = solution.updateCentroids;

interface Column {
  /** This column of the cluster's members. */
  values: number[];
  members: Point[];
  old: number;
  all: readonly Point[];
  k: number;
}

/** Works out each coordinate of each cluster that has members. */
const centring =
  (centre: (column: Column) => unknown): Update =>
  (all, labels, previous) =>
    membersOf(all, labels, previous.length).map((members, c) =>
      previous[c].map((old, j) => {
        if (members.length === 0) return old;
        const values = members.map((point) => point[j]);
        return centre({ values, members, old, all, k: previous.length }) as number;
      }),
    );

/** The sums, the count or both run on from one cluster to the next. */
const carrying =
  (sums: boolean, count: boolean): Update =>
  (points, labels, previous) => {
    const clusters = membersOf(points, labels, previous.length);
    const counted = (c: number, carries: boolean): Point[] =>
      clusters.slice(carries ? 0 : c, c + 1).flat();
    return previous.map((row, c) =>
      row.map((old, j) =>
        clusters[c].length ? sum(column(counted(c, sums), j)) / counted(c, count).length : old,
      ),
    );
  };

export const updateProbes = [
  updating.probe(full(10, TINY), full(10, VARIED), examples(...AT_ZERO)),
  updating.probe(gappy(15, TINY), gappy(5, { ...VARIED, rows: [5, 9], k: [4, 6] })),
  updating.probe(full(3, SMALL_UNITS)),
];

export const updateMistakes: Mistake<Update>[] = [
  ...bookkeepingMistakes<[readonly Point[]]>(right),
  {
    id: 'update-divide-by-all-points',
    name: 'dividing by the number of all points',
    explanation: 'that pulls every centroid towards the origin.',
    question: 'How many points went into this cluster’s sum?',
    implementations: [centring(({ values, all }) => sum(values) / all.length)],
  },
  {
    id: 'update-wrong-divisor',
    name: 'dividing by the number of clusters or columns',
    explanation: 'a mean divides by the number of things that were added.',
    question: 'How many points went into this cluster’s sum?',
    implementations: [
      centring(({ values, k }) => sum(values) / k),
      centring(({ values, all }) => sum(values) / all[0].length),
    ],
  },
  {
    id: 'update-columns-by-cluster-count',
    name: 'counting the columns with the number of clusters',
    explanation:
      'each centroid then comes out too long or too short, unless the two happen to be equal.',
    question: 'Which length is the number of columns?',
    implementations: [(...args) => right(...args).map((row, _, rows) => resized(row, rows.length))],
  },
  {
    id: 'update-counts-every-column',
    name: 'counting a point once for each column',
    explanation: 'the sizes come out too large, and the means too small.',
    question: 'Is the count inside the loop over columns?',
    implementations: [centring(({ values, all }) => mean(values) / all[0].length)],
  },
  {
    id: 'update-not-divided',
    name: 'returning the sums',
    explanation: 'a centroid is a mean.',
    question: 'What turns a sum into a mean?',
    implementations: [centring(({ values }) => sum(values))],
  },
  {
    id: 'update-sums-not-cleared',
    name: 'adding the members on top of the old centroid',
    explanation: 'the old position is not one of the points.',
    question: 'What should each sum be before the first member is added?',
    implementations: [
      centring(({ values, old }) => (old + sum(values)) / values.length),
      centring(({ values, old }) => mean([old, ...values])),
    ],
  },
  {
    id: 'js-shared-row',
    name: 'sharing one row of sums among all clusters',
    explanation: '`fill` puts the very same array into every slot.',
    question: 'How can each cluster get a new array of its own?',
    edit: [
      'previous.map((centroid) => centroid.map(() => 0))',
      'Array(previous.length).fill(previous[0].map(() => 0))',
    ],
  },
  {
    id: 'update-ignores-labels',
    name: 'averaging all the points for every cluster',
    explanation: 'all centroids land in one place.',
    question: 'Which points belong to cluster c?',
    implementations: [
      (points, _, previous) =>
        previous.map(
          (old) =>
            right(
              points,
              points.map(() => 0),
              [old],
            )[0],
        ),
    ],
  },
  {
    id: 'update-reassigns',
    name: 'working out the labels afresh',
    explanation: 'the given labels decide the clusters, even where they are not the nearest.',
    question: 'Where do you use `labels`?',
    implementations: [
      (points, _, previous) => right(points, solution.assign(points, previous), previous),
    ],
  },
  {
    id: 'update-median-or-midrange',
    name: 'taking the middle in place of the mean',
    explanation: 'the median, or halfway between the extremes, is the mean only by symmetry.',
    question: 'What is the mean of 0, 1 and 8?',
    implementations: [
      centring(({ values }) => median(values)),
      centring(({ values }) => ascending(values)[values.length >> 1]),
      centring(({ values }) => (Math.min(...values) + Math.max(...values)) / 2),
    ],
  },
  {
    id: 'update-pairwise-average',
    name: 'averaging each point with the result so far',
    explanation: 'the last point then weighs as much as all the others together.',
    question: 'In a mean of three points, what share does each have?',
    implementations: [
      centring(({ values }) => values.reduce((so, x) => (so + x) / 2)),
      centring(({ values, old }) => values.reduce((so, x) => (so + x) / 2, old)),
    ],
  },
  startSlip((total) => centring(({ values }) => total(values) / values.length)),
  {
    ...notReset('cluster'),
    implementations: [carrying(true, true), carrying(true, false), carrying(false, true)],
  },
  {
    id: 'update-count-off-by-one',
    name: 'dividing by one too many or one too few',
    explanation: 'the count must be that of the members, even if another would keep it from 0.',
    question: 'For a cluster of two points, which number do you divide by?',
    implementations: [1, -1].map((more) =>
      centring(({ values }) => sum(values) / (values.length + more)),
    ),
  },
  {
    id: 'update-overwrites-sum',
    name: 'overwriting the sum',
    explanation: 'each member replaces the one before, so only the last counts.',
    question: 'What is the difference between `=` and `+=`?',
    implementations: [centring(({ values }) => values.at(-1)! / values.length)],
  },
  ...roundingSlips(right),
  {
    id: 'js-integer-typed-array',
    name: 'adding up in whole numbers',
    explanation: 'an integer typed array drops the fraction of each sum, and of each mean.',
    question: 'What is the mean of 0.5 and 0.75, and what do you return?',
    implementations: [
      centring(({ values }) =>
        Math.trunc(values.reduce((so, x) => Math.trunc(so + x), 0) / values.length),
      ),
    ],
  },
  {
    id: 'update-empty-to-a-point',
    name: 'moving an empty cluster onto one of the points',
    explanation: 'some libraries do that, but here its centroid stays where it was.',
    question: 'Which argument says where that centroid was?',
    edit: ['[...previous[c]]', '[...points[0]]'],
  },
  ...loopSlips<Update>('point', (visit) => [
    (points, labels, previous) => right(visit(points), visit(labels), previous),
  ]),
  ...columnSlips<Update>((visit) => [
    (points, labels, previous) => right(points.map(visit), labels, previous.map(visit)),
  ]),
  ...widthSlips<Update>((width) => [
    (...args) => right(...args).map((row) => resized(row, width(args[0]))),
  ]),
  {
    ...INDEX_AFTER_FILTER,
    implementations: [
      (points, labels, previous) => right(fromTheFront(points, labels), labels, previous),
    ],
  },
  {
    id: 'update-mean-wrong-axis',
    name: 'averaging across the columns',
    explanation: 'each column needs a mean of its own.',
    question: 'For [0, 10] and [2, 30], which numbers make the first coordinate?',
    implementations: [
      centring(({ members }) => mean(members.flat())),
      (points, labels, previous) =>
        membersOf(points, labels, previous.length).map((members) => members.map(mean)),
    ],
  },
  {
    id: 'js-map-over-holes',
    name: 'using a slot that holds no number',
    explanation:
      '`new Array(k)` has holes: `map` skips them, and adding to one gives NaN. So does a total with no first value, or an index past the end.',
    question: 'What is in each slot before you first add to it?',
    implementations: [
      centring(() => NaN),
      (_points, _labels, previous) => Object.assign([], { length: previous.length }),
    ],
  },
];
