import { cases, describeCalls, examples, probe, type Probe, type Source } from 'kmeans-kit';
import * as solution from '../../solutions/silhouette';
import { equals } from '../shared/judges';
import { probeOf } from '../shared/parts';
import { rightOnAll } from '../shared/probes';
import {
  clustered,
  GAPS,
  LONE_POINTS,
  MANY_CLUSTERS,
  MINUTE,
  TWINS,
  TWO_CLUSTERS,
  VAST,
  ZERO_DISTANCES,
  type Clustered,
} from './inputs';
import { nearlySamePlace } from './samples-checks';

const student = describeCalls(solution);

const right = solution.silhouetteSamples;

const call = ({ points, labels }: Clustered): ReturnType<typeof student.silhouetteSamples> =>
  student.silhouetteSamples(points, labels);
const exactly = (...given: Source<Clustered>[]): Probe => probe({ given, call });
const isRightOn = (inputs: Clustered[]): Probe =>
  rightOnAll(inputs, call, (samples, { points, labels }) => equals(samples, right(points, labels)));

export const samplesProbes = [
  exactly(
    cases(4, clustered(TWO_CLUSTERS)),
    cases(3, clustered({ ...MANY_CLUSTERS, columns: [3, 4], k: [2, 2] })),
  ),
  exactly(cases(4, clustered(MANY_CLUSTERS))),
  exactly(examples(...LONE_POINTS)),
  exactly(examples(...TWINS)),
  exactly(examples(...ZERO_DISTANCES)),
  isRightOn(GAPS),
  isRightOn([VAST]),
  isRightOn([MINUTE]),
  probeOf(nearlySamePlace),
];
