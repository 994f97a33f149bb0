import { KahanSum } from './numerics';
import type { Point } from './types';

export function mean(values: readonly number[]): number {
  return KahanSum.of(values) / values.length;
}

export function column(points: readonly Point[], j: number): Float64Array {
  return Float64Array.from(points, (point) => point[j]);
}
