import { cases, describeCalls, examples, probe, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/lloyd';
import {
  decimals,
  pointsAndCentroids,
  VARIED,
  type Size,
  type WithCentroids,
} from '../shared/arbitraries';
import { labelsAreNearest } from '../shared/judges';

const student = describeCalls(solution);

/** Long decimals meet no tie, and a range this short stays below any sentinel. */
const PLAIN: Size = { ...VARIED, value: decimals([-4e6, 4e6], -6), rows: [5, 10], k: [2, 5] };

/** Fewer points than centroids: a loop that mixes up the two counts gives an answer here. */
const FEW_POINTS = { points: [[1], [9]], centroids: [[0], [4], [8]] };

const call = ({ points, centroids }: WithCentroids): ReturnType<typeof student.assign> =>
  student.assign(points, centroids);

/** Notes only whether the labels are right: how they are wrong here is a matter of style. */
const rightOn = (input: WithCentroids): Probe =>
  probe({
    given: [examples(input)],
    call,
    observe: (labels) => labelsAreNearest(input.points, labels, input.centroids) === undefined,
  });

export const assignProbes = [
  probe({
    given: [cases(20, pointsAndCentroids({ ...PLAIN, columns: [1, 4] })), examples(FEW_POINTS)],
    call,
  }),
  probe({ given: [examples({ points: [[0], [5], [9]], centroids: [[0], [5], [8]] })], call }),
  probe({
    given: [examples({ points: [[1], [2]], centroids: [[0], [2]] })],
    call,
    observe: (labels) => labels.length,
  }),
  rightOn({ points: [[1e12], [-1e12]], centroids: [[0], [1e11]] }),
];
