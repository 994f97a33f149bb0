import type { Ask } from '../grading/calls/ask';

export type Random = () => number;

export type Spot = readonly [x: number, y: number];

export interface Axis {
  name: string;
  /** Evenly spaced, from one end of the axis to the other. Each has a line of the grid. */
  ticks: readonly number[];
}

/** A figure on squared paper. It needs no colour, so it can be printed, or typed in a terminal. */
export interface Grid {
  x: Axis;
  y: Axis;
  dots: readonly Spot[];
  /** Join the dots in order. */
  isCurve?: boolean;
  /** By letter. */
  marks?: Readonly<Record<string, Spot>>;
}

/** To be answered by hand. In its sentences, `backticks` mark code. */
export interface Question {
  kind: 'trace' | 'bug' | 'plot';
  /** Stands before the code or the figure. */
  lead: string;
  code?: readonly string[];
  /** What each function does that the code takes from an earlier lesson. */
  given?: readonly string[];
  grid?: Grid;
  /** A call, and what is known of it: each a label and some code. */
  facts?: readonly (readonly [label: string, code: string])[];
  prompt: string;
  answer: string;
  /** Why the code is the reference, and not the student's. */
  note?: string;
}

/** Makes up a question on a figure. `ask` calls the lesson's reference in the sandbox. */
export interface PlotMaker {
  lesson: string;
  make(random: Random, ask: Ask): Promise<Question>;
}

export const shuffled = <T>(items: readonly T[], random: Random): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
