import { isAlike, probe, seeded, type Probe } from 'kmeans-kit';
import { partitionOf, samePartition } from '../shared/judges';
import { CORNER, LOPSIDED, NESTED, NINE_GROUPS, REPEATS, scalerMatters } from '../shared/layouts';
import { callPredict, made, mixed, restarts, spread } from './predict-checks';
import { heldOut, ownClasses, scattered, type HeldOut } from './predict-inputs';

const on = (
  makers: (() => HeldOut)[],
  observe: (classes: number[], input: HeldOut) => unknown,
): Probe =>
  probe({
    given: [made(...makers)],
    call: (input) => callPredict(input, seeded(input.seed)),
    observe: (classes, input) => observe(classes, input),
  });

/** Test rows that span less than the training rows, so that a scaler of both differs from theirs. */
const narrow = (): HeldOut =>
  heldOut(
    CORNER,
    ownClasses(CORNER),
    scattered(CORNER, 40, 1).filter(([x]) => x < 50),
  );

/** The first k training rows have a class that names no cluster. */
const oddStart = (): HeldOut =>
  heldOut(REPEATS, ownClasses(REPEATS).fill(99, 0, REPEATS.k), REPEATS.points);

export const predictProbes = [
  // Which test rows get the same class shows the geometry, whatever the clusters are called.
  on(
    [...LOPSIDED, NESTED, scalerMatters('minMax')[0]].map((data) => spread(data, 16)),
    partitionOf,
  ),
  on([narrow], partitionOf),
  on([spread(NESTED, 40)], (classes) => [...new Set(classes)].sort((a, b) => a - b)),
  on([oddStart], (classes) => classes.includes(99)),
  // Nine clusters do not get the right names by luck.
  on(
    [spread(NINE_GROUPS, 40)],
    (classes, { expected }) => !samePartition(classes, expected) && !isAlike(classes, expected),
  ),
  on([mixed(CORNER, 16), mixed(NESTED, 16)], (classes) => classes),
  ...restarts.probes,
];
