import { Moments } from './numerics';
import type { Point, Scaler } from './types';

export enum Method {
  MinMax = 'min-max',
  Standard = 'standard',
}

class FittedScaler {
  constructor(
    public readonly method: Method,
    public readonly offset: Float64Array,
    public readonly scale: Float64Array,
  ) {}

  get dimensions(): number {
    return this.offset.length;
  }
}

export function fitMinMax(points: readonly Point[]): FittedScaler {
  const stats = Moments.ofColumns(points);
  return new FittedScaler(
    Method.MinMax,
    Float64Array.from(stats, ({ min }) => min),
    Float64Array.from(stats, ({ min, max }) => max - min || 1),
  );
}

export function fitStandard(points: readonly Point[]): FittedScaler {
  const stats = Moments.ofColumns(points);
  return new FittedScaler(
    Method.Standard,
    Float64Array.from(stats, ({ mean }) => mean),
    Float64Array.from(stats, ({ variance }) => Math.sqrt(variance) || 1),
  );
}

export function transform(points: readonly Point[], scaler: Scaler): Float64Array[] {
  const reciprocal = scaler.scale.map((scale) => 1 / scale);
  return points.map((point) =>
    Float64Array.from(point, (x, j) => (x - scaler.offset[j]) * reciprocal[j]),
  );
}

export function inverseTransform(points: readonly Point[], scaler: Scaler): Float64Array[] {
  return points.map((point) =>
    Float64Array.from(point, (x, j) => x * scaler.scale[j] + scaler.offset[j]),
  );
}
