import type { Datasets } from '../../datasets';
import { NoAnswer, type Ask } from '../grading/ask';
import type { Plot } from './plot';

/** A picture of what a lesson's functions return, be they a student's or the reference's. */
export interface Figure {
  /** Unique in its lesson, and the stem of its PNG file. */
  id: string;
  title: string;
  /** Answers have their declared types, but their lengths and values may be wrong. */
  draw(ask: Ask, data: Datasets): Promise<Plot[]>;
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
