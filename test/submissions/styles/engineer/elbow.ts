import { argMax, assert } from './numerics';
import { kMeans } from './seeding';
import type { Point, Random } from './types';

export function inertiaCurve(points: readonly Point[], maxK: number, random: Random) {
  return new Float64Array(maxK).map((_, i) => kMeans(points, i + 1, random).inertia);
}

export function findElbow(
  curve: ArrayLike<number>,
  log: (x: number) => number = Math.log10,
): number {
  assert(curve.length >= 3, 'an elbow needs three entries');
  const logs = Float64Array.from(curve, (value) => log(value));
  const [dx, dy] = [logs.length - 1, logs[logs.length - 1] - logs[0]];
  // The signed distance at right angles to the line.
  return argMax(logs.map((y, x) => (dy * x - dx * (y - logs[0])) / Math.hypot(dx, dy))) + 1;
}
