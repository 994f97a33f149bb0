import { seededRandom } from 'kmeans-kit';
import type { Random } from '../solutions/types';
import type { Labelled } from './dataset';
import { normal, uniform } from './draws';

export interface ShapeOptions {
  /** How many points. Default 150. */
  count?: number;
  /** How many groups. Default 3. */
  groups?: number;
  /** Multiplies the scatter within each group. Default 1. */
  spread?: number;
  /** Default 1. */
  seed?: number;
}

/** Points in the plane, within about 10 of the origin. Their classes are the true groups. */
export type Shape = (options?: ShapeOptions) => Labelled;

/** Draws point number i, and says which group it is in. */
type Draw = (i: number, groups: number, spread: number, random: Random) => [number, number[]];

function shape(draw: Draw): Shape {
  return ({ count = 150, groups = 3, spread = 1, seed = 1 } = {}) => {
    const random = seededRandom(seed);
    const drawn = Array.from({ length: count }, (_, i) => draw(i, groups, spread, random));
    const classes = drawn.map(([group]) => group);
    return {
      columns: ['x', 'y'],
      points: drawn.map(([, point]) => point),
      classes,
      classNames: Array.from({ length: new Set(classes).size }, (_, g) => `group ${g}`),
    };
  };
}

const polar = (radius: number, turns: number): number[] => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];

const around = (centre: number[], deviation: number, random: Random): number[] =>
  centre.map((x) => normal(random, x, deviation));

/** Round groups of one size, evenly spaced on a circle: what k-means is made for. */
export const blobs = shape((i, groups, spread, random) => {
  const group = i % groups;
  return [group, around(polar(6, 0.08 + group / groups), spread, random)];
});

/** Circles inside one another. */
export const rings = shape((i, groups, spread, random) => {
  const group = i % groups;
  const radius = 9 - (group * 6.5) / Math.max(groups - 1, 1);
  return [group, polar(normal(random, radius, 0.35 * spread), random())];
});

/** Long thin groups that lie side by side. */
export const stretched = shape((i, groups, spread, random) => {
  const group = i % groups;
  const along = uniform(random, -9, 9);
  const across = normal(random, (group - (groups - 1) / 2) * (9 / groups), 0.35 * spread);
  return [group, [0.9 * along - 0.44 * across, 0.44 * along + 0.9 * across]];
});

/** One wide group that holds most of the points, with small tight groups beside it. */
export const unequal = shape((i, groups, spread, random) => {
  const turn = i % (groups + 11);
  const group = turn < groups ? turn : 0;
  if (group === 0) return [0, around([-2.5, 0], 2.4 * spread, random)];
  return [group, around([7, (group - groups / 2) * (12 / groups)], 0.45 * spread, random)];
});

/** Points spread evenly over a square, with no groups at all. */
export const noise = shape((_i, _groups, _spread, random) => [
  0,
  [uniform(random, -9, 9), uniform(random, -9, 9)],
]);

export const shapes = { blobs, rings, stretched, unequal, noise };
