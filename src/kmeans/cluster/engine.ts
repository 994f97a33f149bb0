import { lloyd } from '../../../solutions/lloyd';
import { kMeans } from '../../../solutions/seeding';
import type { Point } from '../../../solutions/types';
import { seededRandom } from '../../grading/calls/random';

export interface Fit {
  centroids: number[][];
  labels: number[];
}

/** Whose k-means does the work. Scaling and measuring are always the kit's own. */
export interface Engine {
  kMeans(points: readonly Point[], k: number, seed: number, restarts: number): Promise<Fit>;
  lloyd(points: readonly Point[], initial: readonly Point[]): Promise<Fit>;
}

export const referenceEngine: Engine = {
  kMeans: async (points, k, seed, restarts) => kMeans(points, k, seededRandom(seed), restarts),
  lloyd: async (points, initial) => lloyd(points, initial),
};
