import * as solution from '../../solutions/silhouette';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import { ascending } from '../shared/lists';
import { plainDistance } from '../shared/rows';

export type Samples = typeof solution.silhouetteSamples;

/** The parts of a silhouette. A mistake replaces one of them. */
export interface Parts {
  distance(a: Point, b: Point): number;
  /** From the distances to the other members of the point's cluster. */
  a(distances: number[]): number;
  /** From the distances to the members of each other cluster, and the size of the point's own. */
  b(distances: number[][], size: number): number;
  score(a: number, b: number): number;
  /** The score of a point that is alone. */
  alone(b: number): number;
  /** The points that stand for a cluster. */
  members(cluster: Point[], point: Point, isOwn: boolean): Point[];
  /** The order in which `b` meets the other clusters, from their labels in order of appearance. */
  order(labels: number[]): number[];
}

export const nearestMean = (distances: number[][]): number => Math.min(...distances.map(mean));

export const RIGHT: Parts = {
  distance: plainDistance,
  a: mean,
  b: nearestMean,
  score: (a, b) => (a === b ? 0 : (b - a) / Math.max(a, b)),
  alone: () => 0,
  members: (cluster, point) => cluster.filter((other) => other !== point),
  order: ascending,
};

export function silhouette(changes: Partial<Parts>): Samples {
  const { distance, a, b, score, alone, members, order } = { ...RIGHT, ...changes };
  return (points, labels) =>
    points.map((point, i) => {
      const distancesTo = (label: number): number[] => {
        const cluster = points.filter((_, j) => labels[j] === label);
        return members(cluster, point, label === labels[i]).map((other) => distance(point, other));
      };
      const others = [...new Set(labels)].filter((label) => label !== labels[i]);
      const size = labels.filter((label) => label === labels[i]).length;
      const outside = b(order(others).map(distancesTo), size);
      return size === 1 ? alone(outside) : score(a(distancesTo(labels[i])), outside);
    });
}

export const smallest = (values: number[]): number => Math.min(...values);
