import { seededRandom } from 'kmeans-kit';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { inverseTransform, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import type { IrisResult, Point, Random, Scaler } from '../../solutions/types';
import type { Fit } from './fits';

/** The steps of an elbow project. A known mistake changes one or two of them. */
export interface Recipe {
  fit: Fit;
  maxK?: number;
  /** Which steps get the points unscaled. */
  unscaled?: 'curve' | 'kMeans';
  chooseK?(curve: number[], scaled: readonly Point[]): number;
  restarts?: number;
  restore?(centroids: number[][], scaler: Scaler, points: readonly Point[]): number[][];
}

const curves = new Map<string, number[]>();

/** The curve is nine tenths of the work, and most mistakes share theirs. */
function curveOf(points: readonly Point[], maxK: number): number[] {
  const key = JSON.stringify([points, maxK]);
  if (!curves.has(key)) curves.set(key, inertiaCurve(points, maxK, seededRandom(1)));
  return curves.get(key)!;
}

export function follow(recipe: Recipe, points: readonly Point[], random: Random): IrisResult {
  const { fit, maxK = 10, unscaled, chooseK = findElbow, restore = inverseTransform } = recipe;
  const scaler = fit(points);
  const scaled = transform(points, scaler);
  const curve = curveOf(unscaled === 'curve' ? points : scaled, maxK);
  const k = chooseK(curve, scaled);
  const run = kMeans(unscaled === 'kMeans' ? points : scaled, k, random, recipe.restarts);
  return { curve, k, labels: run.labels, centroids: restore(run.centroids, scaler, points) };
}
