import fc, { type Arbitrary } from 'fast-check';
import { iris } from '../../datasets/iris';
import { inertia } from '../../solutions/inertia';
import { assign, lloyd } from '../../solutions/lloyd';
import type { LloydRun, Point } from '../../solutions/types';
import { isAlike } from '../../src/grading';
import { between, pointsAndCentroids, withPoints, type Size } from '../shared/arbitraries';
import { hasNoTies } from '../shared/ties';

export function twoPoints(size: Size): Arbitrary<{ a: number[]; b: number[] }> {
  return withPoints(size, (point) => fc.record({ a: point, b: point }));
}

/** A start for Lloyd's loop, and the one course that every right solution takes from it. */
export interface Start {
  points: number[][];
  initial: number[][];
  /** `initial`, then the centroids after each update that moves one. */
  steps: number[][][];
}

/** A history without the entries at its end that repeat the one before. */
export function movingSteps(history: LloydRun['history']): number[][][] {
  const last = history.findLastIndex((step, t) => t === 0 || !isAlike(step, history[t - 1]));
  return history.slice(0, last + 1);
}

export function startOf(points: number[][], initial: number[][]): Start {
  return { points, initial, steps: movingSteps(lloyd(points, initial, 1000).history) };
}

/** No ties on the way, and the labels come to rest when the centroids do. */
function hasOneCourse({ points, steps }: Start): boolean {
  const [before, last] = [steps.at(-2) ?? steps[0], steps.at(-1)!];
  const settled = isAlike(assign(points, before), assign(points, last));
  return settled && steps.every((centroids) => hasNoTies(points, centroids));
}

/** Starts that take at least `moves` updates to settle. */
export function starts(size: Size, moves: number = 0): Arbitrary<Start> {
  return pointsAndCentroids(size)
    .map(({ points, centroids }) => startOf(points, centroids))
    .filter((start) => start.steps.length > moves && hasOneCourse(start));
}

/** The petals of the real iris data, from three flowers picked by chance. */
export const irisStarts: Arbitrary<Start> = fc
  .noShrink(fc.uniqueArray(between([0, 149]), { minLength: 3, maxLength: 3 }))
  .map((rows) => {
    const petals = iris().points.map((flower) => flower.slice(2));
    return startOf(
      petals,
      rows.map((row) => petals[row]),
    );
  })
  .filter((start) => start.steps.length > 2 && hasOneCourse(start));

export interface Capped extends Start {
  cap: number;
}

/** Caps on both sides of the number of updates that the start needs. */
export function capped(start: Arbitrary<Start>): Arbitrary<Capped> {
  return fc.tuple(start, between([0, 59])).map(([each, n]) => ({
    ...each,
    cap: 1 + (n % each.steps.length),
  }));
}

/**
 * Points on a line, placed so that each update wins exactly one more of them for centroid 0. Real
 * data settles long before the default cap; this takes as many updates as we like.
 */
export function creepingStart(updates: number): Start {
  const line = [0];
  let [leftSum, rightSum, rightCount] = [0, 1000 * (updates + 1), updates + 1];
  let border = 499;
  while (rightCount > 1) {
    const next = (leftSum / line.length + rightSum / rightCount) / 2;
    const x = (border + next) / 2;
    line.push(x);
    [leftSum, rightSum, rightCount, border] = [leftSum + x, rightSum - x, rightCount - 1, next];
  }
  return startOf(
    [...line, rightSum].map((x) => [x]),
    [[0], [1000]],
  );
}

/** The inertia of these centroids, with every point at its nearest. */
export function costOf(points: readonly Point[], centroids: readonly Point[]): number {
  return inertia(points, assign(points, centroids), centroids);
}
