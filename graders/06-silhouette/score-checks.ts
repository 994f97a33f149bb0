import * as solution from '../../solutions/silhouette';
import { cases, check, describeCalls, examples, type Check, type Source } from '../../src/grading';
import type { Call } from '../../src/grading/call';
import { LARGE_UNITS, SMALL_UNITS, TINY, VARIED, type Size } from '../shared/arbitraries';
import { equals } from '../shared/judges';
import {
  ALL_ALONE,
  clustered,
  GAPS,
  LONE_POINTS,
  renumbered,
  TWINS,
  ZERO_DISTANCES,
  type Clustered,
} from './inputs';

const student = describeCalls(solution);

export const TWO_CLUSTERS: Size = { ...TINY, rows: [4, 5], k: [2, 2] };
export const THREE_CLUSTERS: Size = { ...TINY, rows: [6, 6], k: [3, 3] };
export const MANY_CLUSTERS: Size = { ...VARIED, rows: [9, 16], k: [3, 5] };

const checksOf =
  <T>(
    call: (points: number[][], labels: number[]) => Call<T>,
    right: (points: number[][], labels: number[]) => T,
  ) =>
  (heading: Pick<Check, 'id' | 'title' | 'points'>, ...given: Source<Clustered>[]): Check =>
    check({
      ...heading,
      given,
      call: ({ points, labels }) => call(points, labels),
      judge: (result, { points, labels }) => equals(result, right(points, labels)),
    });

const samplesCheck = checksOf(student.silhouetteSamples, solution.silhouetteSamples);
const scoreCheck = checksOf(student.silhouetteScore, solution.silhouetteScore);

export const samplesChecks = [
  samplesCheck(
    { id: 'samples-two', title: 'compares a point’s own cluster with the other', points: 3 },
    cases(12, clustered(TWO_CLUSTERS)),
    cases(5, clustered({ ...VARIED, rows: [7, 14], columns: [3, 5], k: [2, 2] })),
    cases(2, clustered({ ...SMALL_UNITS, rows: [4, 5], k: [2, 2] })),
    cases(2, clustered({ ...LARGE_UNITS, rows: [4, 5], k: [2, 2] })),
  ),
  samplesCheck(
    { id: 'samples-many', title: 'takes b from the nearest of several clusters', points: 2 },
    cases(8, clustered(THREE_CLUSTERS)),
    cases(6, clustered(MANY_CLUSTERS)),
    cases(1, clustered({ ...VARIED, rows: [30, 34], columns: [2, 3], k: [11, 12] })),
  ),
  samplesCheck(
    { id: 'samples-alone', title: 'gives 0 to a point that is alone', points: 1 },
    examples(...LONE_POINTS),
    examples(ALL_ALONE),
  ),
  samplesCheck(
    { id: 'samples-same-place', title: 'copes with points in the same place', points: 1 },
    examples(...TWINS),
    examples(...ZERO_DISTANCES),
  ),
  samplesCheck(
    { id: 'samples-gaps', title: 'works for labels with gaps', points: 1 },
    examples(...GAPS),
    cases(4, renumbered(clustered(MANY_CLUSTERS), 999)),
  ),
];

export const scoreChecks = [
  scoreCheck(
    { id: 'score-mean', title: 'is the mean over all the points', points: 2 },
    cases(8, clustered(TWO_CLUSTERS)),
    cases(6, clustered(MANY_CLUSTERS)),
  ),
  scoreCheck(
    { id: 'score-any', title: 'counts the points that score 0, whatever the labels', points: 1 },
    examples(...LONE_POINTS, ...TWINS, ...ZERO_DISTANCES, ...GAPS),
    examples(ALL_ALONE),
  ),
];
