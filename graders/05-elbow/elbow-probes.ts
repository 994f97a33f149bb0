import { cases, describeCalls, examples, fc, probe, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/elbow';
import { between, decimals, type Range } from '../shared/arbitraries';
import { bumpy, falling, logsOf, sagsOf } from './curves';

const student = describeCalls(solution);

/** Values with many digits, so that no wrong rule meets a tie. */
const spread = (exponents: Range): fc.Arbitrary<number> =>
  fc.noShrink(between(exponents).chain((exponent) => decimals([1001, 9999], exponent)));

/** Whichever side a function looks on, with logarithms or without, it finds something. */
const hasBothSides = (curve: number[]): boolean =>
  Math.max(...sagsOf(curve)) > 0.01 * curve[0] && Math.min(...sagsOf(logsOf(curve))) < -0.05;

const elbowProbe = (runs: number, curves: fc.Arbitrary<number[]>): Probe =>
  probe({ given: [cases(runs, curves)], call: (curve) => student.findElbow(curve) });

export const elbowProbes = [
  elbowProbe(50, falling(spread([-3, -1]), [5, 10]).filter(hasBothSides)),
  elbowProbe(30, bumpy(spread([-3, -1]), [4, 10])),
  elbowProbe(15, falling(spread([-7, -5]), [4, 8])),
  elbowProbe(15, bumpy(spread([-3, -1]), [15, 30])),
  probe({ given: [examples([1e-12, 2.5e-13, 1.6e-14, 8e-15, 4e-15])], call: student.findElbow }),
];
