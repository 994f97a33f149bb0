import { fc } from 'kmeans-kit';
import { fillMissing, skewness, tameTail, type Cell } from '../../solutions/messy';
import { quartiles } from '../../solutions/songs';
import { between, listOf, type Range } from '../shared/arbitraries';

// Eighths are exact in binary, so no way to work out a quartile turns a spread of 0 into 1e-17.
const eighths = between([-800, 800]).map((n) => n / 8);
const longTailed = fc.oneof(
  { arbitrary: between([0, 12]), weight: 4 },
  { arbitrary: between([0, 900]), weight: 1 },
);

/** The kinds of number that a column may hold. */
export const NUMBERS = [between([0, 9]), eighths, longTailed];

const names = (...all: string[]): fc.Arbitrary<string> => fc.constantFrom(...all);

/** Capitals and digits sort in their own way, and `constructor` is a key of every object. */
export const CATEGORIES = [
  names('app', 'shop', 'web'),
  names('10', '9', 'Web', 'app', 'constructor'),
];

/** A column of any of these kinds. */
export const columnOf = <T>(kinds: fc.Arbitrary<T>[], rows: Range | number): fc.Arbitrary<T[]> =>
  fc.oneof(...kinds.map((kind) => listOf(kind, rows)));

export const withHoles = <T>(
  kinds: fc.Arbitrary<T>[],
  rows: Range | number,
): fc.Arbitrary<(T | null)[]> =>
  columnOf(
    kinds.map((kind) => fc.option(kind, { freq: 4 })),
    rows,
  ).filter((cells) => cells.some((cell) => cell !== null));

export const isClearCut = (values: readonly number[]): boolean =>
  Math.abs(skewness(values) - 1) > 1e-3;

/** Whether rounding decides nothing: neither the logarithm, nor a spread of 0 among logarithms. */
function isSafe(cells: readonly (number | null)[]): boolean {
  const values = fillMissing(cells);
  const tamed = tameTail(values);
  const { q1, q3 } = quartiles(tamed);
  return isClearCut(values) && (q1 < q3 || tamed.every((x, i) => x === values[i]));
}

function tablesOf(rows: Range, columns: Range): fc.Arbitrary<Cell[][]> {
  return between(rows).chain((count) => {
    const column = fc.oneof(withHoles(NUMBERS, count).filter(isSafe), withHoles(CATEGORIES, count));
    return listOf<Cell[]>(column, columns).map((all) =>
      all[0].map((_, i) => all.map((cells) => cells[i])),
    );
  });
}

export const tables = fc.oneof(
  { arbitrary: tablesOf([1, 5], [1, 2]), weight: 2 },
  { arbitrary: tablesOf([6, 14], [2, 4]), weight: 1 },
);
