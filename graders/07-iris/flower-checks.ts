import { check, describeCalls, fc, seeded, show, words, type Judgement } from 'kmeans-kit';
import { flowerRecords, iris } from '../../datasets/iris';
import { findElbow } from '../../solutions/elbow';
import { inertia } from '../../solutions/inertia';
import * as solution from '../../solutions/iris';
import { lloyd } from '../../solutions/lloyd';
import { fitMinMax, transform } from '../../solutions/scaling';
import type { Flower, IrisResult } from '../../solutions/types';
import type { Blobs } from '../shared/blobs';
import {
  checksOf,
  elbowRestarts,
  findsElbowGroups,
  firstJob,
  otherKs,
  REORDERED,
  scalingJobs,
  type ElbowProject,
} from '../shared/elbow-project';
import { centroidsAreMeans, centroidsFit, each, equals, labelsFit } from '../shared/judges';
import { CORNER, disguised, NESTED, NINE_GROUPS, scalerMatters } from '../shared/layouts';
import { jobs, meansOf, roomy } from '../shared/projects';

const student = describeCalls(solution);

export const project: ElbowProject<IrisResult> = {
  id: 'iris',
  scaling: 'minMax',
  call: (petals, random) => student.clusterIris(petals.map(flowerOf), random),
  centresOf: ({ centroids }) => centroids,
};

/** The sepals form groups of their own, across those of the petals. */
function flowerOf([petalLength, petalWidth]: number[], i: number): Flower {
  const [sepalLength, sepalWidth] = [40 + 50 * (i % 2) + (i % 5), 20 + 30 * (i % 3) + (i % 4)];
  return { sepalLength, sepalWidth, petalLength, petalWidth };
}

/** The petals of the real irises, in their best three clusters. */
export function realPetals(): Blobs {
  const points = iris().points.map((flower) => flower.slice(2));
  const scaled = transform(points, fitMinMax(points));
  return { points, labels: lloyd(scaled, [scaled[0], scaled[50], scaled[100]]).labels, k: 3 };
}

/** The lowest inertias known for them. 25 restarts stay within `LUCK` of each. */
export const BEST_CURVE = [
  28.368, 5.1765, 1.7019, 1.1589, 0.8536, 0.6795, 0.5651, 0.4858, 0.4133, 0.3637,
];
export const LUCK = [0.95, 1.25];

/** Two entries do not depend on luck: that of one cluster, and that of the true groups. */
function curveFits({ curve }: IrisResult, { points, labels, k }: Blobs): Judgement {
  if (curve.length !== 10) {
    const message = `curve should have 10 entries, for k = 1 to 10, but has ${curve.length}.`;
    return { message, expected: words('10 inertias'), actual: curve };
  }
  const scaled = transform(points, fitMinMax(points));
  const cost = (groups: number[], n: number): number =>
    inertia(scaled, groups, meansOf(scaled, groups, n));
  return (
    equals(
      curve[0],
      cost(
        labels.map(() => 0),
        1,
      ),
      'curve[0], the inertia for k = 1,',
    ) ??
    equals(curve[k - 1], cost(labels, k), `curve[${k - 1}], the inertia for k = ${k},`) ??
    (curve.every((entry) => entry > 0) && findElbow(curve) === k
      ? undefined
      : {
          message: `curve should bend at k = ${k}, and stay above 0.`,
          expected: words(`a curve with its elbow at ${k}`),
          actual: curve,
        })
  );
}

const groupsFit = ({ k, labels }: IrisResult, data: Blobs): Judgement =>
  equals(k, data.k, 'k') ?? findsElbowGroups(labels, data) ?? labelsFit(labels, labels.length, k);

/** The groups are right, and each label leads to the mean of its group. */
const centresFit = (result: IrisResult, data: Blobs): Judgement =>
  groupsFit(result, data) ??
  centroidsFit(result.centroids, data.k, 2) ??
  centroidsAreMeans(data.points, result.labels, result.centroids);

const nearBestCurve = ({ curve }: IrisResult): Judgement =>
  each(BEST_CURVE, (best, i) => {
    if (curve[i] >= best * LUCK[0] && curve[i] <= best * LUCK[1]) return undefined;
    const message = `curve[${i}] is ${show(curve[i])}, but k = ${i + 1} should give about ${best}.`;
    return { message, expected: BEST_CURVE, actual: curve };
  });

const flowerCheck = checksOf(project);

export const restarts = elbowRestarts(project);

export const flowerChecks = [
  flowerCheck(
    { id: 'iris-curve', title: 'draws the inertia curve of the min-max scaled petals', points: 2 },
    [firstJob, jobs(disguised(scalerMatters('minMax')[0]))],
    curveFits,
  ),
  flowerCheck(
    { id: 'iris-groups', title: 'takes k from the elbow, and finds the groups', points: 2 },
    [jobs(REORDERED), ...otherKs],
    groupsFit,
  ),
  flowerCheck(
    { id: 'iris-scaling', title: 'clusters the scaled petals, whatever their units', points: 1 },
    [scalingJobs('minMax')],
    groupsFit,
  ),
  flowerCheck(
    { id: 'iris-centroids', title: 'gives the centroids in the units of the flowers', points: 2 },
    [jobs(CORNER), jobs(disguised(NESTED), disguised(NINE_GROUPS))],
    centresFit,
  ),
  check({
    id: 'iris-real',
    title: 'finds the three clusters of real iris, which match the species for 96% of flowers',
    points: 2,
    given: [roomy(jobs(fc.constant(0).map(realPetals)), 10)],
    call: ({ seed }) => student.clusterIris(flowerRecords(), seeded(seed)),
    judge: (result, data) =>
      curveFits(result, data) ?? nearBestCurve(result) ?? centresFit(result, data),
  }),
  restarts.check,
];
