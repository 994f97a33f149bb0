// What the drills of several lessons share.

import { brief, type Drill, type DrillQuestion } from 'kmeans-kit';
import { normal, uniform } from '../datasets/draws';
import { shuffled } from '../graders/shared/chance';
import type { Point, Random } from '../solutions/types';

type Option = DrillQuestion['options'][number];

interface Draft extends Omit<DrillQuestion, 'plots'> {
  plots?: DrillQuestion['plots'];
  /** For options such as A, B and C. Others are shuffled. */
  keepOrder?: true;
}

/** Draws again when `draft` gives nothing, or when a mistake happens to give another option's answer. */
export const drill =
  (draft: (random: Random) => Draft | undefined): Drill =>
  (random) => {
    for (;;) {
      const drawn = draft(random);
      if (!drawn) continue;
      const { prompt, options, plots = [], keepOrder } = drawn;
      if (new Set(options.map(({ text }) => text)).size < options.length) continue;
      return { prompt, plots, options: keepOrder ? options : shuffled(options, random) };
    }
  };

export const wrong = (answer: string | number, explanation: string): Option => ({
  text: typeof answer === 'number' ? brief(answer) : answer,
  explanation,
});

export const right: typeof wrong = (...parts) => ({ ...wrong(...parts), correct: true });

export const LETTERS = ['A', 'B', 'C'];

/** From `low` to `high`, both included. */
export const whole = (random: Random, low: number, high: number): number =>
  Math.floor(uniform(random, low, high + 1));

/** Different whole numbers from 1 to `high`, in ascending order. */
export function wholes(random: Random, count: number, high: number): number[] {
  const all = Array.from({ length: high }, (_, i) => i + 1);
  return shuffled(all, random)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** As in "1, 2 and 3". */
export const listed = (values: readonly number[]): string =>
  new Intl.ListFormat('en-GB').format(values.map(brief));

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** A round group of points. */
export const groupAround = (centre: Point, size: number, random: Random): number[][] =>
  Array.from({ length: size }, () => centre.map((x) => normal(random, x, 1)));

/** The points of each of k groups that lie well apart. */
export function groupsApart(k: number, size: number, random: Random): number[][][] {
  for (;;) {
    const centres = Array.from({ length: k }, () => [
      uniform(random, 0, 36),
      uniform(random, 0, 26),
    ]);
    const isApart = centres.every(([x, y], i) =>
      centres.slice(0, i).every(([u, v]) => Math.hypot(x - u, y - v) > 10),
    );
    if (isApart) return centres.map((centre) => groupAround(centre, size, random));
  }
}
