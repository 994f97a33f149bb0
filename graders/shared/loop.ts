import { isAlike } from 'kmeans-kit';
import { squaredDistance, updateCentroids } from '../../solutions/lloyd';
import type { LloydRun, Point } from '../../solutions/types';

// Lloyd's loop with its parts laid open: k-means, k-medians and their mistakes are all made of it.

export type Loop = (points: readonly Point[], initial: readonly Point[], cap?: number) => LloydRun;

/** How a loop assigns, and how it updates. */
export interface Method {
  distance: (a: Point, b: Point) => number;
  update: typeof updateCentroids;
}

export const MEANS: Method = { distance: squaredDistance, update: updateCentroids };

export const DEFAULT_CAP = 300;

export function labelsBy(
  { distance }: Method,
  points: readonly Point[],
  centroids: readonly Point[],
): number[] {
  return points.map((point) => {
    let nearest = 0;
    let shortest = Infinity;
    for (let c = 0; c < centroids.length; c++) {
      const length = distance(point, centroids[c]);
      if (length >= shortest) continue;
      nearest = c;
      shortest = length;
    }
    return nearest;
  });
}

/** One update: the centroids and their labels, before and after. */
export interface Move {
  old: number[][];
  now: number[][];
  oldLabels: number[];
  labels: number[];
}

export type Stop = (move: Move) => boolean;

const labelsRest: Stop = ({ oldLabels, labels }) => labels.every((c, i) => c === oldLabels[i]);

/** The right loop, unless it is given another rule for when to stop. */
export const looping =
  (method: Method, stop: Stop = labelsRest): Loop =>
  (points, initial, cap = DEFAULT_CAP) => {
    const history = [initial.map((row) => [...row])];
    let labels = labelsBy(method, points, initial);
    let converged = false;
    while (!converged && history.length <= cap) {
      const [old, oldLabels] = [history.at(-1)!, labels];
      const now = method.update(points, labels, old);
      history.push(now);
      labels = labelsBy(method, points, now);
      converged = stop({ old, now, oldLabels, labels });
    }
    return { centroids: history.at(-1)!, labels, converged, history };
  };

/** `loop`, with some of its result replaced. */
export const altering =
  (
    loop: Loop,
    change: (run: LloydRun, points: readonly Point[], cap: number) => Partial<LloydRun>,
  ): Loop =>
  (points, initial, cap = DEFAULT_CAP) => {
    const run = loop(points, initial, cap);
    return { ...run, ...change(run, points, cap) };
  };

/** A history without the entries at its end that repeat the one before. */
export function movingSteps(history: LloydRun['history']): number[][][] {
  const last = history.findLastIndex((step, t) => t === 0 || !isAlike(step, history[t - 1]));
  return history.slice(0, last + 1);
}
