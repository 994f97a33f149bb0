import type { Datasets } from '../../datasets';
import type { Call } from '../grading/call';
import type { Plot } from './plot';

export type Ask = <Result>(call: Call<Result>) => Promise<Result>;

/** A picture of what a lesson's functions return, be they a student's or the reference's. */
export interface Figure {
  /** Unique in its lesson, and the stem of its PNG file. */
  id: string;
  title: string;
  /** Answers have their declared types, but their lengths and values may be wrong. */
  draw(ask: Ask, data: Datasets): Promise<Plot[]>;
}
