import { cases, describeCalls, examples } from 'kmeans-kit';
import * as solution from '../../solutions/songs';
import { listOf, SMALL_UNITS, TINY, VARIED } from '../shared/arbitraries';
import { exact } from '../shared/exact';
import { LONG, MILLIONS } from '../shared/tables';

const student = describeCalls(solution);

const { check, probe } = exact(solution.quartiles, (values: number[]) => student.quartiles(values));

/** With 5 or 9 values, every quartile is one of them. */
const onValues = [
  examples([1, 2, 4, 7, 9], [7, 1, 9, 4, 2], [3, 3, 8, 0, 3]),
  cases(4, listOf(TINY.value, 5)),
  cases(2, listOf(TINY.value, 9)),
];

const betweenValues = [
  examples([0, 4], [1, 3, 9], [8, 0, 4, 1], [0, 1, 3, 6, 8, 9]),
  cases(12, listOf(TINY.value, [2, 8])),
];

const signed = [examples([10, 9, 2], [-1, -2, 0, -8]), cases(8, listOf(VARIED.value, VARIED.rows))];
const alone = examples([7], [5, 5]);
const minute = examples([0.0000125, 0.0004, 0.0011]);

export const quartileChecks = [
  check(
    { id: 'quartiles', title: 'reads the quartiles off the sorted values', points: 1 },
    ...onValues,
  ),
  check(
    { id: 'quartiles-between', title: 'interpolates between two values', points: 2 },
    ...betweenValues,
  ),
  check(
    { id: 'quartiles-any', title: 'works for any count, signs and units', points: 1 },
    alone,
    ...signed,
    minute,
    cases(3, listOf(SMALL_UNITS.value, VARIED.rows)),
    cases(3, listOf(MILLIONS.value, VARIED.rows)),
    cases(1, listOf(LONG.value, LONG.rows)),
  ),
];

export const quartileProbes = [
  probe(...onValues, ...betweenValues),
  probe(...signed),
  probe(alone),
  probe(minute),
];
