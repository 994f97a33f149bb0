import {
  cases,
  describeCalls,
  examples,
  isAlike,
  isClose,
  show,
  type Check,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/silhouette';
import { mean } from '../../solutions/warmup';
import { VARIED } from '../shared/arbitraries';
import type { Heading } from '../shared/exact';
import { equals } from '../shared/judges';
import { checkInParts, part, type Part } from '../shared/parts';
import { plainDistance } from '../shared/rows';
import {
  ALL_ALONE,
  clustered,
  GAPS,
  LONE_POINTS,
  MANY_CLUSTERS,
  MINUTE,
  NEARLY_ZERO,
  renumbered,
  THREE_CLUSTERS,
  TWINS,
  TWO_CLUSTERS,
  VAST,
  ZERO_DISTANCES,
  type Clustered,
} from './inputs';

const student = describeCalls(solution);

/** The working for one point, so that the student can find the step where theirs parts from it. */
function workingOf({ points, labels }: Clustered, i: number): string {
  const meanTo = (label: number): number =>
    mean(
      points
        .filter((_, j) => j !== i && labels[j] === label)
        .map((other) => plainDistance(points[i], other)),
    );
  const a = meanTo(labels[i]);
  if (Number.isNaN(a)) return `Point ${i} is alone in its cluster.`;
  const b = Math.min(...labels.filter((label) => label !== labels[i]).map(meanTo));
  return `For point ${i}, a is ${show(a)} and b is ${show(b)}.`;
}

const samplesOf = (given: Source<Clustered>[], tolerance?: number): Part =>
  part({
    given,
    call: ({ points, labels }) => student.silhouetteSamples(points, labels),
    judge(samples, input) {
      const expected = solution.silhouetteSamples(input.points, input.labels);
      if (isAlike(samples, expected, tolerance)) return undefined;
      const failure = equals(samples, expected)!;
      if (samples.length !== expected.length) return failure;
      const i = samples.findIndex((sample, j) => !isClose(sample, expected[j]));
      return { ...failure, message: `${failure.message} ${workingOf(input, i)}` };
    },
  });

const samplesCheck = (heading: Heading, ...given: Source<Clustered>[]): Check =>
  checkInParts(heading, samplesOf(given));

/** Judged loosely, so that a divisor padded by 1e-12 is no more of a fault here than elsewhere. */
export const nearlySamePlace = samplesOf([examples(NEARLY_ZERO)], 0.05);

export const samplesChecks = [
  samplesCheck(
    { id: 'samples-two', title: 'compares a point’s own cluster with the other', points: 3 },
    cases(12, clustered(TWO_CLUSTERS)),
    cases(5, clustered({ ...VARIED, rows: [7, 14], columns: [3, 5], k: [2, 2] })),
    examples(MINUTE, VAST),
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
  checkInParts(
    { id: 'samples-same-place', title: 'copes with points in the same place', points: 1 },
    samplesOf([examples(...TWINS), examples(...ZERO_DISTANCES)]),
    nearlySamePlace,
  ),
  samplesCheck(
    { id: 'samples-gaps', title: 'works for labels with gaps', points: 1 },
    examples(...GAPS),
    cases(4, renumbered(clustered(MANY_CLUSTERS), 999)),
  ),
];
