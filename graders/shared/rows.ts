import { squaredDistance } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';

/** Points with one column. */
export const onALine = (...values: number[]): number[][] => values.map((x) => [x]);

export const plainDistance = (a: Point, b: Point): number => Math.sqrt(squaredDistance(a, b));

export const isSameRow = (a: Point, b: Point): boolean =>
  a.length === b.length && a.every((x, j) => x === b[j]);

/** The same rows, starting from row `first`. */
export const rotated = <T>(rows: readonly T[], first: number): T[] =>
  rows.map((_, i) => rows[(first + i) % rows.length]);
