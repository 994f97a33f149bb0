import { describeCalls, examples, probe, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { equals } from '../shared/judges';
import { counted, type Labelings } from '../shared/labelings';
import { rightOnAll } from '../shared/probes';
import { GAPPY, LONG_NUMBERS, NEARLY_TRIVIAL, OBLONG, TRIVIAL, UNTIED } from './agreement-inputs';

const student = describeCalls(solution);

const right = solution.adjustedRandIndex;

const call = ({ labels, truth }: Labelings): ReturnType<typeof student.adjustedRandIndex> =>
  student.adjustedRandIndex(labels, truth);

const on = (...inputs: Labelings[]): Probe => probe({ given: [examples(...inputs)], call });

const rightOn = (...inputs: Labelings[]): Probe =>
  rightOnAll(inputs, call, (index, { labels, truth }) => equals(index, right(labels, truth)));

export const indexProbes = [
  on(...UNTIED, counted([9, 1], [2, 6]), counted([1, 8, 1], [7, 1, 2], [1, 1, 5])),
  rightOn(
    counted([2, 0], [1, 2]),
    counted([0, 2], [3, 0]),
    counted([1, 0, 1], [0, 2, 0], [2, 0, 0]),
  ),
  rightOn(...OBLONG.slice(0, 2), counted([2, 1], [1, 1], [1, 3]), counted([2, 1, 1], [1, 1, 3])),
  rightOn(...GAPPY),
  rightOn(...LONG_NUMBERS),
  on(...NEARLY_TRIVIAL),
  on(...TRIVIAL.slice(0, -1)),
  rightOn(...TRIVIAL.slice(-1)),
];
