import { describeCalls, type AnyFunction, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/inertia';
import { SMALL_UNITS, TINY, VARIED, type Labelled, type Size } from '../shared/arbitraries';
import { exact, type Exact } from '../shared/exact';
import { LONG, MILLIONS, WIDE } from '../shared/tables';
import {
  anyLabels,
  byHand,
  gappy,
  gappyTraps,
  lonePoint,
  minute,
  settled,
  settledTraps,
  unsettled,
  unsettledTraps,
} from './inputs';

const student = describeCalls(solution);

const of = (name: keyof typeof solution, reference: AnyFunction): Exact<Labelled> =>
  exact<Labelled, unknown>(reference, ({ points, labels, centroids }) =>
    student[name](points, labels, centroids),
  );

export const perCluster = of('clusterInertias', solution.clusterInertias);
export const total = of('inertia', solution.inertia);
export const explained = of('varianceExplained', solution.varianceExplained);

const BY_HAND: Size = { ...TINY, rows: [3, 5], k: [2, 3] };
const ROOMY: Size = { ...VARIED, rows: [10, 16], columns: [2, 5], k: [2, 4] };

const finished = [byHand, settledTraps, settled(6, BY_HAND), settled(4, ROOMY)];
const asGiven = [unsettledTraps, unsettled(8, BY_HAND), unsettled(3, ROOMY)];
const withGaps = [gappyTraps, gappy(6, BY_HAND), gappy(2, { ...VARIED, rows: [5, 8], k: [4, 6] })];
const allKinds = [
  minute,
  anyLabels(3, SMALL_UNITS),
  anyLabels(3, MILLIONS),
  anyLabels(1, WIDE),
  anyLabels(1, { ...LONG, k: [11, 13] }),
];

const AS_GIVEN = 'uses the labels and centroids as given';
const ALL_KINDS = 'works for any columns, clusters and units';

export const clusterChecks = [
  perCluster.check(
    { id: 'cluster-sums', title: 'adds up the squared distances in each cluster', points: 3 },
    ...finished,
  ),
  perCluster.check({ id: 'cluster-as-given', title: AS_GIVEN, points: 1 }, ...asGiven),
  perCluster.check(
    { id: 'cluster-empty', title: 'gives an empty cluster 0', points: 1 },
    ...withGaps,
  ),
  perCluster.check({ id: 'cluster-any', title: ALL_KINDS, points: 1 }, lonePoint, ...allKinds),
];

export const totalChecks = [
  total.check(
    { id: 'inertia', title: 'adds up the squared distances of all points', points: 2 },
    ...finished,
  ),
  total.check({ id: 'inertia-as-given', title: AS_GIVEN, points: 1 }, ...asGiven),
  total.check(
    { id: 'inertia-any', title: ALL_KINDS, points: 1 },
    lonePoint,
    ...withGaps,
    ...allKinds,
  ),
];

export const explainedChecks = [
  explained.check(
    { id: 'explained', title: 'compares the inertia with that of a single cluster', points: 3 },
    ...finished,
  ),
  explained.check(
    { id: 'explained-as-given', title: `${AS_GIVEN}, even when the result is negative`, points: 1 },
    ...asGiven,
  ),
  explained.check({ id: 'explained-any', title: ALL_KINDS, points: 1 }, ...withGaps, ...allKinds),
];

export const probesOf = ({ probe }: Exact<Labelled>): Probe[] => [
  probe(...finished),
  probe(...asGiven),
  probe(...withGaps),
  probe(minute),
];
