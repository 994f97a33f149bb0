import { assert, KahanSum } from './numerics';
import type { Point } from './types';

export type Metric = (a: Point, b: Point) => number;

const enum Stop {
  AtRest,
  OutOfUpdates,
}

class Run {
  constructor(
    readonly history: Point[][],
    readonly labels: Int32Array,
    readonly stop: Stop,
  ) {}

  get centroids(): Point[] {
    return this.history[this.history.length - 1];
  }

  get converged(): boolean {
    return this.stop === Stop.AtRest;
  }
}

export function squaredDistance(a: Point, b: Point): number {
  assert(a.length === b.length, 'the points differ in length');
  let sum = 0;
  for (let j = 0; j < a.length; j++) {
    const gap = a[j] - b[j];
    sum += gap * gap;
  }
  return sum;
}

export function assign(
  points: readonly Point[],
  centroids: readonly Point[],
  metric: Metric = squaredDistance,
): Int32Array {
  const labels = new Int32Array(points.length);
  for (let i = 0; i < points.length; i++) {
    let best = Number.MAX_VALUE;
    for (let c = 0; c < centroids.length; c++) {
      const distance = metric(points[i], centroids[c]);
      if (distance < best) [best, labels[i]] = [distance, c];
    }
  }
  return labels;
}

export function updateCentroids(
  points: readonly Point[],
  labels: ArrayLike<number>,
  previous: readonly Point[],
  weights?: readonly number[],
): Float64Array[] {
  const sums = previous.map((centroid) => Array.from(centroid, () => new KahanSum()));
  const mass = new Float64Array(previous.length);
  points.forEach((point, i) => {
    const weight = weights?.[i] ?? 1;
    mass[labels[i]] += weight;
    point.forEach((x, j) => sums[labels[i]][j].add(weight * x));
  });
  return previous.map((old, c) =>
    Float64Array.from(old, (x, j) => (mass[c] > 0 ? sums[c][j].value / mass[c] : x)),
  );
}

export function lloyd(
  points: readonly Point[],
  initial: readonly Point[],
  maxIterations = 300,
  { tolerance = 1e-9, metric = squaredDistance, update = updateCentroids } = {},
): Run {
  const history = [initial.map((centroid) => Float64Array.from(centroid))];
  for (;;) {
    const current = history[history.length - 1];
    const labels = assign(points, current, metric);
    const next = update(points, labels, current);
    const shift = Math.max(...next.map((centroid, c) => squaredDistance(centroid, current[c])));
    if (Math.sqrt(shift) <= tolerance) return new Run(history, labels, Stop.AtRest);
    if (history.length > maxIterations) return new Run(history, labels, Stop.OutOfUpdates);
    history.push(next);
  }
}
