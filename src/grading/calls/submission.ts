import type { Shape } from '../values/shape';
import type { EncodedCall } from './call';

/** A line of the student's code. */
export interface Place {
  file: string;
  line: number;
}

/** What a call did besides returning. */
export interface Effects {
  /** The first argument that the call changed, and how it looked afterwards. */
  changed?: { index: number; after: string };
  usedMathRandom?: boolean;
  /** How often it called `random`, if it was given one and returned. */
  draws?: number;
  logs?: string[];
}

export type Stall = { kind: 'timeout' } | { kind: 'memory' };
export type Thrown = {
  kind: 'threw';
  name: string;
  message: string;
  place?: Place;
  /** It was the reference that threw, called from `place`. */
  inStandIn?: boolean;
  /** While a file loads: the line outside any function whose call led to `place`. */
  topLevel?: Place;
};

/** A returned `value` is cut to the declared shape, with `Words` wherever it did not fit. */
export type Outcome = Effects &
  ({ kind: 'returned'; value: unknown } | { kind: 'huge' } | Thrown | Stall);

export const isStall = (outcome: { kind: string }): outcome is Stall =>
  outcome.kind === 'timeout' || outcome.kind === 'memory';

/** Calls of one function, sent together. */
export interface Batch {
  fn: string;
  returns: Shape;
  calls: readonly EncodedCall[];
  cpuMs: number;
  /** Go on after a call throws. */
  keepGoing?: boolean;
}

/** A lesson's file, loaded afresh. */
export interface Session {
  kind: 'loaded';
  /** The functions that it exports, and `default` if it has such an export. */
  exports: readonly string[];
  /** What it printed while loading. */
  logs?: string[];
  /** One outcome a call. The list ends early at the first call that does not return. */
  run(batch: Batch): Promise<Outcome[]>;
}

/** The file is missing, or cannot be compiled. */
export type Unreadable = { kind: 'unreadable'; message: string; place?: Place };

export type LoadFailure = Effects & (Unreadable | Thrown | Stall);

/** All that grading knows of a student's code. Whatever comes out of it is untrusted. */
export interface Submission {
  /** Loads a lesson's file afresh. The reference stands in for the lessons in `standIns`. */
  open(lesson: string, standIns: readonly string[]): Promise<Session | LoadFailure>;
  /** The stems of the files that a lesson's file imports, directly or not. */
  imports(lesson: string): readonly string[];
}
