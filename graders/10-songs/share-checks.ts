import { describeCalls, examples } from 'kmeans-kit';
import * as solution from '../../solutions/songs';
import { SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import { exact } from '../shared/exact';
import { fromColumns, LONG, MILLIONS, varying, WIDE, type Table } from '../shared/tables';

const student = describeCalls(solution);

const { check, probe } = exact(solution.varianceShares, (points: Table) =>
  student.varianceShares(points),
);

const ordinary = [
  examples(fromColumns([0, 2], [1, 7]), fromColumns([0, 1, 8], [3, 2, 4])),
  varying(8, { ...TINY, rows: [3, 5], columns: [2, 3] }),
  varying(5, { ...VARIED, columns: [3, 5] }),
];

const withConstants = examples(fromColumns([5, 5], [1, 3]), fromColumns([0, 2], [0, 0], [1, 7]));

/** Variances that a tiny number added to their total would drown, and then a very small share. */
const minute = examples(fromColumns([0, 0.0001], [0, 0.0003]), fromColumns([0, 1], [0, 700]));

export const shareChecks = [
  check(
    { id: 'shares', title: 'divides each column’s variance by their total', points: 2 },
    ...ordinary,
  ),
  check(
    { id: 'shares-any', title: 'works for constant columns, and for any units', points: 1 },
    withConstants,
    minute,
    varying(2, { ...TINY, columns: [1, 1] }),
    varying(3, SMALL_UNITS),
    varying(3, MILLIONS),
    varying(1, WIDE),
    varying(1, LONG),
  ),
];

export const shareProbes = [probe(...ordinary), probe(withConstants), probe(minute)];
