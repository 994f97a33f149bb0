import { describeCalls, examples, type Check } from 'kmeans-kit';
import * as solution from '../../solutions/scaling';
import { SMALL_UNITS, TINY, TINY_SIGNED, VARIED } from '../shared/arbitraries';
import { exact } from '../shared/exact';
import { LONG, MILLIONS, varying, WIDE, type Table } from '../shared/tables';
import {
  constantTraps,
  fitTraps,
  fitted,
  huge,
  INEXACT_CONSTANTS,
  minute,
  oddScales,
  outside,
  scaling,
  unrelated,
  withConstants,
  type Scaling,
} from './inputs';

export const student = describeCalls(solution);

const fits = { fitMinMax: solution.fitMinMax, fitStandard: solution.fitStandard };
export type FitName = keyof typeof fits;

function fitChecks(name: FitName, id: string, title: string): Check[] {
  const { check } = exact(fits[name], (points: Table) => student[name](points));
  return [
    check({ id, title, points: 3 }, varying(25, TINY), varying(3, { ...TINY, columns: [2, 2] })),
    check(
      { id: `${id}-any`, title: 'works for any signs, columns and units', points: 1 },
      fitTraps,
      varying(10, TINY_SIGNED),
      varying(8, VARIED),
      varying(4, MILLIONS),
      minute,
      huge,
      varying(1, WIDE),
      varying(1, LONG),
    ),
    check(
      { id: `${id}-constant`, title: 'gives a constant column a scale of 1', points: 1 },
      constantTraps,
      withConstants(6),
      examples(...INEXACT_CONSTANTS),
    ),
  ];
}

export const minMaxChecks = fitChecks(
  'fitMinMax',
  'min-max',
  'learns each column’s minimum and range',
);

export const standardChecks = fitChecks(
  'fitStandard',
  'standard',
  'learns each column’s mean and standard deviation',
);

export const forward = exact(solution.transform, ({ points, scaler }: Scaling) =>
  student.transform(points, scaler),
);

export const backward = exact(solution.inverseTransform, ({ points, scaler }: Scaling) =>
  student.inverseTransform(points, scaler),
);

const anyTable = { title: 'works for any signs, columns and units', points: 1 };
const tablesOfAllKinds = [
  oddScales,
  unrelated(8, VARIED),
  unrelated(5, SMALL_UNITS),
  unrelated(4, MILLIONS),
  unrelated(1, WIDE),
  unrelated(1, LONG),
];

export const transformChecks = [
  forward.check(
    { id: 'transform', title: 'subtracts the offset, then divides by the scale', points: 2 },
    examples(scaling([[2], [6], [3]], [2], [4])),
    fitted(20, { ...TINY, rows: [2, 4] }),
  ),
  forward.check(
    { id: 'transform-new-points', title: 'scales new points too, beyond 0 and 1', points: 1 },
    outside,
    unrelated(15, TINY),
  ),
  forward.check({ id: 'transform-any', ...anyTable }, ...tablesOfAllKinds),
];

export const inverseChecks = [
  backward.check(
    { id: 'inverse', title: 'multiplies by the scale, then adds the offset', points: 2 },
    examples(scaling([[0], [1], [0.5]], [3], [4])),
    outside,
    unrelated(20, TINY),
  ),
  backward.check({ id: 'inverse-any', ...anyTable }, ...tablesOfAllKinds),
];
