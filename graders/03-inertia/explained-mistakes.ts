import type { Mistake } from 'kmeans-kit';
import { inertia, varianceExplained } from '../../solutions/inertia';
import { squaredDistance } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import { median, sum } from '../shared/lists';
import { eachNumber, roundingSlips, undefinedSlip } from '../shared/slips';
import { columnsOf, type Table } from '../shared/tables';
import { secondGuessing, totalOf, unsquared, type Measure } from './sum-mistakes';

type Explained = Measure<number>;

const centreOf = (rows: Table): Point => columnsOf(rows).map(mean);
const distancesTo = (points: Table, centre: Point): number[] =>
  points.map((point) => squaredDistance(point, centre));
const baselineOf = (points: Table): number => sum(distancesTo(points, centreOf(points)));

/** The right inertia and baseline, put together in another way. */
const combining =
  (combine: (inertia: number, baseline: number, n: number) => number): Explained =>
  (points, labels, centroids) =>
    combine(inertia(points, labels, centroids), baselineOf(points), points.length);

const against =
  (baseline: Explained): Explained =>
  (...args) =>
    1 - inertia(...args) / baseline(...args);

/** The baseline is measured to another centre. */
const centredOn = (centre: (points: Table, centroids: Table) => Point): Explained =>
  against((points, _, centroids) => sum(distancesTo(points, centre(points, centroids))));

const plainBaseline = (points: Table): number =>
  sum(distancesTo(points, centreOf(points)).map(Math.sqrt));

export const explainedMistakes: Mistake<Explained>[] = [
  {
    id: 'explained-not-subtracted',
    name: 'returning the share that is left unexplained',
    explanation: 'inertia / baseline is 0 for a perfect clustering, which should score 1.',
    question: 'What is that ratio taken away from?',
    implementations: [combining((part, whole) => part / whole)],
  },
  {
    id: 'explained-upside-down',
    name: 'dividing or subtracting the wrong way round',
    explanation: 'the result is 1 when the inertia is 0, and 0 when it equals the baseline.',
    question: 'With an inertia of 4 and a baseline of 40, does your formula give 0.9?',
    implementations: [
      combining((part, whole) => 1 - whole / part),
      combining((part, whole) => whole / part),
      combining((part, whole) => part / whole - 1),
      combining((part, whole) => (whole - part) / part),
    ],
  },
  {
    id: 'explained-brackets',
    name: 'dividing the wrong part of the formula',
    explanation: 'only the inertia is divided by the baseline, and that ratio is taken from 1.',
    question: 'With an inertia of 4 and a baseline of 40, does your formula give 0.9?',
    implementations: [
      combining((part, whole) => (1 - part) / whole),
      combining((part, whole) => whole - part / whole),
      combining((part, whole) => whole - part),
    ],
  },
  {
    id: 'explained-percent',
    name: 'returning a percentage',
    explanation: 'the result is a share, so 90% is 0.9.',
    question: 'Is there a 100 in the formula?',
    implementations: [eachNumber(varianceExplained, (x) => 100 * x)],
  },
  {
    id: 'explained-clamped',
    name: 'keeping the result from going negative',
    explanation: 'centroids can be worse than one at the mean, and the result should say so.',
    question: 'What is 1 − 20 / 2?',
    implementations: [(x: number) => Math.max(0, x), Math.abs].map((limit) =>
      eachNumber(varianceExplained, limit),
    ),
  },
  {
    id: 'explained-mixes-sum-and-mean',
    name: 'comparing a sum with an average',
    explanation: 'the inertia and the baseline are both sums over all the points.',
    question: 'Is one of the two divided by the number of points?',
    implementations: [
      combining((part, whole, n) => 1 - part / (whole / n)),
      combining((part, whole, n) => 1 - part / (whole / (n - 1))),
      combining((part, whole, n) => 1 - part / n / whole),
    ],
  },
  {
    id: 'explained-not-squared',
    name: 'using distances that are not squared',
    explanation: 'the inertia and the baseline both add squared distances, and take no root.',
    question: 'Can `inertia` work out the baseline for you?',
    implementations: [
      against(plainBaseline),
      (...args) => 1 - totalOf(unsquared)(...args) / plainBaseline(args[0]),
      combining((part, whole) => 1 - Math.sqrt(part / whole)),
    ],
  },
  {
    id: 'explained-mean-of-centroids',
    name: 'measuring the baseline to the mean of the centroids',
    explanation:
      'that is the mean of the points only by luck, as when the clusters are of one size.',
    question: 'Should the baseline depend on the clustering at all?',
    implementations: [centredOn((_, centroids) => centreOf(centroids))],
  },
  {
    id: 'explained-one-mean-for-all-columns',
    name: 'averaging all the columns together',
    explanation: 'the mean of the points is a point, with a mean for each column.',
    question: 'What is the mean of [0, 10] and [2, 30]?',
    implementations: [centredOn((points) => points[0].map(() => mean(points.flat())))],
  },
  {
    id: 'explained-wrong-centre',
    name: 'measuring the baseline to a centre that is not the mean',
    explanation: 'the single cluster has its centroid at the mean of all the points.',
    question: 'For the points 0, 2, 6 and 8, is your centre 4?',
    implementations: [
      centredOn(([first]) => first.map(() => 0)),
      centredOn(([first]) => first),
      centredOn((_, [first]) => first),
      centredOn((points) => columnsOf(points).map(sum)),
      centredOn((points) => columnsOf(points).map(median)),
      centredOn((points) => columnsOf(points).map((values) => sum(values) / points[0].length)),
      centredOn((points, { length }) => columnsOf(points).map((values) => sum(values) / length)),
    ],
  },
  {
    id: 'explained-baseline-of-centroids',
    name: 'measuring the baseline from the centroids',
    explanation: 'it adds a squared distance for every point.',
    question: 'Should the baseline depend on the clustering at all?',
    implementations: [
      against((points, _, centroids) => sum(distancesTo(centroids, centreOf(points)))),
      against((_points, _labels, centroids) => baselineOf(centroids)),
    ],
  },
  {
    id: 'explained-baseline-keeps-labels',
    name: 'using the given labels for the single cluster',
    explanation: 'it has only a centroid 0, so any other label points at nothing.',
    question: 'Which label does every point have in the baseline?',
    implementations: [against((points, labels) => inertia(points, labels, [centreOf(points)]))],
  },
  {
    id: 'explained-epsilon',
    name: 'adding a tiny number to the baseline',
    explanation: 'in small units it is not tiny.',
    question: 'Can the baseline be 0 here?',
    implementations: [1e-9, 1e-10, 1e-12].map((tiny) =>
      combining((part, whole) => 1 - part / (whole + tiny)),
    ),
  },
  {
    id: 'explained-some-columns',
    name: 'a baseline that leaves out columns',
    explanation: 'every column counts in the baseline, as it does in the inertia.',
    question: 'Does your mean have as many numbers as a point?',
    implementations: [1, 2].map((width) =>
      against((points) => baselineOf(points.map((point) => point.slice(0, width)))),
    ),
  },
  {
    id: 'explained-between-clusters',
    name: 'using the spread between the centroids',
    explanation: 'that shortcut holds only while every centroid is the mean of its points.',
    question: 'How can you get the baseline from the points alone?',
    implementations: [
      (between: number, _: number, whole: number) => between / whole,
      (between: number, within: number) => between / (between + within),
    ].map((share) => (points, labels, centroids) => {
      const own = labels.map((c) => centroids[c]);
      const between = sum(distancesTo(own, centreOf(points)));
      return share(between, inertia(points, labels, centroids), baselineOf(points));
    }),
  },
  {
    id: 'explained-overwrites-labels',
    name: 'setting the caller’s labels to 0',
    explanation: '`fill` changes the array that it is called on.',
    question: 'How can the single cluster get a list of labels of its own?',
    edit: ['allTogether, [centre]', 'labels.fill(0), [centre]'],
  },
  ...secondGuessing(varianceExplained),
  undefinedSlip(varianceExplained),
  ...roundingSlips(varianceExplained),
];
