// What the kit and the monitor inside the sandbox tell each other.

/** The name by which rewritten code reaches the monitor. */
export const MONITOR = 'kit$monitor';

export const OUT_OF_STEPS = 'It took too many steps.';

/** Travels with each call, as one more argument. */
export interface Plan {
  fn: string;
  /** A step is a pass of a loop, or a call. Past this many, the call is ended. */
  steps: number;
  /** Calls of one run share a load of the files. Without it, each call gets its own. */
  run?: number;
  /** The switches to set, each with its position. */
  switches?: [index: number, position: number][];
  /** What to record, beside the usual, in code that is rewritten for recording. */
  record?: 'passes' | 'writes';
}

/** One pass of a loop, or one call of a function. */
export interface RecordedPass {
  site: number;
  number: number;
  /** As they are shown, by the site's list of variables. Null for one that has no value yet. */
  values: (string | null)[];
  result?: string;
}

/** Sites are numbered by whoever rewrote the code. */
export interface Recording {
  /** By site, the kind of value that it had, such as `number[]`. Empty if that never became clear. */
  kinds: Record<number, string>;
  /** The first value that is of no use in a calculation. */
  firstBad?: { site: number; value: string };
  /** The first change to an argument. */
  write?: { site: number; argument: number };
  /** The top-level variables that the call changed. */
  changed: number[];
  /** It was ended for taking too many steps. */
  ranOut?: boolean;
  /** The loop that had made the most passes in a row when the call ended. */
  longest?: { site: number; passes: number };
  passes: RecordedPass[];
  /** There were more passes than were recorded. */
  isCut: boolean;
}
