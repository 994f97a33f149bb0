import { count, fc, show, words, type Call, type Judgement, type Seeded } from 'kmeans-kit';
import type { Point } from '../../solutions/types';
import { between, distinctCount, points, seed, type Size } from '../shared/arbitraries';
import type { Repeats } from '../shared/chance';
import { centroidsFit, each } from '../shared/judges';
import { isSameRow } from '../shared/rows';

/** What all the functions that pick or cluster are given. */
export interface Draw {
  points: number[][];
  k: number;
  seed: number;
}

export type Many = Draw & Repeats;

export type PickCall = (points: number[][], k: number, random: Seeded) => Call<number[][]>;

/** k is at most the number of distinct points, less `spare`. */
export function draws(size: Size, spare: number = 0): fc.Arbitrary<Draw> {
  return fc
    .record({ points: points(size), k: between(size.k), seed })
    .map((draw) => ({ ...draw, k: Math.min(draw.k, distinctCount(draw.points) - spare) }))
    .filter(({ k }) => k >= 1);
}

export const copiesIn = (rows: readonly Point[], row: Point): number =>
  rows.filter((other) => isSameRow(other, row)).length;

/** `k` rows, each of them one of the points. */
export function areRows(picks: readonly Point[], { points, k }: Draw): Judgement {
  const failure =
    centroidsFit(picks, k, points[0].length) ??
    each(picks, (pick) =>
      copiesIn(points, pick) > 0 ? undefined : { message: `${show(pick)} is none of the points.` },
    );
  return failure && { ...failure, expected: words(`${k} of the points`) };
}

/** No pick occurs more often than `allowed` says. */
export function noRepeats(picks: readonly Point[], allowed: (pick: Point) => number): Judgement {
  return each(picks, (pick) => {
    const times = copiesIn(picks, pick);
    if (times <= allowed(pick)) return undefined;
    return {
      message: `${show(pick)} was picked ${count(times, 'time')}.`,
      expected: words(`${show(pick)} at most ${count(allowed(pick), 'time')}`),
    };
  });
}
