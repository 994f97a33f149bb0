import { NoAnswer, type Ask } from '../grading/calls/ask';
import type { Counterexample } from '../grading/report';
import type { Picture } from './image';
import type { Plot } from './plot';

/** A course's data sets by name. Each is read when it is first called for. */
export type Datasets = Readonly<Record<string, () => unknown>>;

/** A table as it stands. A column holds numbers or else text, and null where a cell is missing. */
export interface Cells {
  columns: string[];
  rows: (number | string | null)[][];
}

/** A file in a student's `data/` folder. A column is found by any of its names, loosely spelt. */
export interface DataFile {
  name: string;
  /** An empty cell is NaN. */
  numbers(...names: string[]): number[];
  texts(...names: string[]): string[];
  cells(): Cells;
  /** Reads it as a PNG, shrunk until no side has more than `longest` pixels. */
  picture(longest: number): Picture;
}

/** Finds a student's file by its name. */
export type DataFiles = (name: string) => DataFile | undefined;

/** A student's data file that cannot be used. The message is a sentence that says why. */
export class BadDataFile extends Error {}

/** A picture of what a lesson's functions return, be they a student's or the reference's. */
export interface Figure<Data = Datasets> {
  /** Unique in its lesson, and the stem of its PNG file. */
  id: string;
  title: string;
  /** Answers have their declared types, but their lengths and values may be wrong. */
  draw(ask: Ask, data: Data): Promise<Plot[]>;
}

/** A call that a student's function gets wrong. `given` has its arguments by name. */
export interface FailingCall extends Omit<Counterexample['data'], 'args'> {
  given: Record<string, unknown>;
}

/** What a lesson's figures.ts exports. */
export interface Figures {
  figures: readonly Figure[];
  /** Pictures of a counterexample, or none if they would not help. */
  drawFailingCall?(call: FailingCall): Plot[];
}

/** Thrown for an answer that cannot be drawn. The message finishes "This cannot be drawn: …". */
export class Undrawable extends Error {}

/** What `ask` rejects with when the student has not written the function yet. */
export class Unwritten extends NoAnswer {}

/** For a part that the figure can do without, so that the rest appears sooner. */
export async function ifAnswered<Result>(answer: Promise<Result>): Promise<Result | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof NoAnswer) return undefined;
    throw error;
  }
}
