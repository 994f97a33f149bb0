import { squaredDistance } from '../../solutions/lloyd';
import * as solution from '../../solutions/seeding';
import type { Point, Random } from '../../solutions/types';
import { fairIndex } from '../shared/chance';
import { sum, upTo } from '../shared/lists';
import type { Indexer, Picker } from './pick-mistakes';

const { pickWeighted } = solution;

/** The parts of k-means++. A mistake replaces one of them. */
interface Parts {
  first: Indexer;
  distance: typeof squaredDistance;
  /** A point's weight, from its squared distance to each pick so far. */
  weigh(distances: number[]): number;
  choose(weights: number[], random: Random, points: readonly Point[]): number;
}

export const nearest = (distances: number[]): number => Math.min(...distances);

export const plusPlus =
  ({
    first = fairIndex,
    distance = squaredDistance,
    weigh = nearest,
    choose = pickWeighted,
  }: Partial<Parts>): Picker =>
  (points, k, random) => {
    const picks = [points[first(random, points.length)]];
    while (picks.length < k) {
      const weights = points.map((point) => weigh(picks.map((pick) => distance(point, pick))));
      picks.push(points[choose(weights, random, points)]);
    }
    return picks as number[][];
  };

/** Many students keep picked rows out of the draw by hand, which hides the repeats. */
export const unlessPicked = (weigh: Parts['weigh']): Picker =>
  plusPlus({ weigh: (distances) => (nearest(distances) === 0 ? 0 : weigh(distances)) });

export const eitherWay = (weigh: Parts['weigh']): Picker[] => [
  plusPlus({ weigh }),
  unlessPicked(weigh),
];

export const greedy = (candidates: number): Picker =>
  plusPlus({
    choose(weights, random, points) {
      const drawn = upTo(candidates).map(() => pickWeighted(weights, random));
      const costs = drawn.map((c) =>
        sum(points.map((point, i) => Math.min(weights[i], squaredDistance(point, points[c])))),
      );
      return drawn[costs.indexOf(Math.min(...costs))];
    },
  });
