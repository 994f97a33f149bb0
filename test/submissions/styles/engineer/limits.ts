import { lloyd, updateCentroids } from './lloyd';
import { KahanSum } from './numerics';
import { quartiles } from './songs';
import type { Point } from './types';
import { column } from './warmup';

export function manhattanDistance(a: Point, b: Point): number {
  return KahanSum.of(a.map((x, j) => Math.abs(x - b[j])));
}

function updateMedians(points: readonly Point[], labels: Int32Array, previous: readonly Point[]) {
  return previous.map((old, c) => {
    const own = points.filter((_, i) => labels[i] === c);
    return old.map((x, j) => (own.length > 0 ? quartiles(column(own, j)).median : x));
  });
}

export function kMedians(points: readonly Point[], initial: readonly Point[], maxIterations = 300) {
  return lloyd(points, initial, maxIterations, {
    metric: manhattanDistance,
    update: updateMedians,
  });
}

export function weightedCentroids(
  points: readonly Point[],
  weights: readonly number[],
  labels: readonly number[],
  previous: readonly Point[],
) {
  return updateCentroids(points, labels, previous, weights);
}
