import type { Point } from '../../solutions/types';

/** A known mistake of several earlier lessons. */
export function manhattanDistance(a: Point, b: Point): number {
  let walked = 0;
  a.forEach((x, j) => (walked += Math.abs(x - b[j])));
  return walked;
}
