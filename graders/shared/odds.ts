import { isClose } from 'kmeans-kit';
// The exact chances of k-means++ and of where its runs end, by trying every start. Few points only.
import { inertia } from '../../solutions/inertia';
import { lloyd, squaredDistance } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';
import { sum } from './lists';
import { hasNoTies } from './ties';

export interface Start {
  picks: Point[];
  chance: number;
}

/** Every list that k-means++ can return. Rows with the same numbers count as one pick. */
export function possibleStarts(points: readonly Point[], k: number): Start[] {
  if (k === 0) return [{ picks: [], chance: 1 }];
  return possibleStarts(points, k - 1).flatMap(({ picks, chance }) => {
    const weights = points.map((point) =>
      k === 1 ? 1 : Math.min(...picks.map((pick) => squaredDistance(point, pick))),
    );
    const total = sum(weights);
    const longer = new Map<string, Start>();
    for (const [i, point] of points.entries()) {
      if (weights[i] === 0) continue;
      const start = longer.get(String(point)) ?? { picks: [...picks, point], chance: 0 };
      start.chance += (chance * weights[i]) / total;
      longer.set(String(point), start);
    }
    return [...longer.values()];
  });
}

export interface Ending {
  labels: number[];
  inertia: number;
  chance: number;
  /** No tie on the way, so every right Lloyd loop ends here. */
  isCertain: boolean;
}

/** Where one run ends, for each start. */
export function possibleEndings(points: readonly Point[], k: number): Ending[] {
  return possibleStarts(points, k).map(({ picks, chance }) => {
    const { labels, centroids, history } = lloyd(points, picks);
    const isCertain = history.every((step) => hasNoTies(points, step));
    return { labels, inertia: inertia(points, labels, centroids), chance, isCertain };
  });
}

export interface Best {
  lowest: number;
  /** That one run ends above `lowest`, or meets a tie and so might. */
  missChance: number;
}

export function bestEnding(points: readonly Point[], k: number): Best {
  const endings = possibleEndings(points, k);
  const lowest = Math.min(...endings.map((ending) => ending.inertia));
  const misses = endings.filter((ending) => !ending.isCertain || !isClose(ending.inertia, lowest));
  return { lowest, missChance: sum(misses.map(({ chance }) => chance)) };
}

/**
 * With k = 2, a run on these points ends in one of three ways, each about a third of the time, and
 * never meets a tie. The best of the three has a higher silhouette score than any run with k = 3;
 * the other two score less than most such runs. Hence they show how many restarts were made.
 */
export const THREE_ENDINGS: number[][] = [
  [0, 0],
  [1, 1],
  [3, 6],
  [6, 2],
  [9, 8],
];

export const DEFAULT_RESTARTS = 25;
