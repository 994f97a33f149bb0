import type { AnyFunction } from '../calls/call';
import type { Effects } from '../calls/submission';
import type { Calls, Experiment, Results } from './check';

/** What the student is told: "This looks like NAME: EXPLANATION", and then the question. */
export interface Diagnosis {
  id: string;
  /** Such as "averaging a cluster that has no points". */
  name: string;
  explanation: string;
  /** Leads to the fix without giving the code. */
  question: string;
}

/** A wrong version of a function, as an author lists it. Give it `edit`, `implementations` or both. */
export interface Mistake<Fn = AnyFunction> extends Partial<Diagnosis> {
  name: string;
  /** Text that stands once in the solution, and then each way in which this mistake replaces it. */
  edit?: readonly [string, string, ...string[]];
  /** The ways this mistake is written. They run outside the sandbox, so each must always end. */
  implementations?: readonly Fn[];
  /** Named instead when the probes cannot tell this mistake from others of the same family. */
  family?: Diagnosis;
}

/** A mistake with its defaults filled in, and its edits made. */
export interface KnownMistake extends Diagnosis {
  implementations: readonly AnyFunction[];
  family?: Diagnosis;
}

export const NOT_A_NUMBER: Diagnosis = {
  id: 'js-adds-undefined',
  name: 'calculating with something that is not a number',
  explanation:
    'even ordinary inputs give NaN. It often starts as an entry past the end of a list, a total with no first value, a misspelt `length`, or a list where numbers belong, as in `Math.min(list)`.',
  question: 'If you log each step of the calculation, where is the first NaN or undefined?',
};

/**
 * Inputs that tell mistakes apart in one aspect of the result. They come from a fixed seed, so no
 * diagnosis depends on luck. A mistake is named only if it agrees with the student's function on
 * every input of every probe, up to and including the first on which that function is wrong. Later
 * probes only choose among the mistakes that are left. So put the most basic aspect first.
 */
export interface Probe<Input = unknown, Made extends Calls = Calls> extends Experiment<
  Input,
  Made
> {
  /** Reduces results to what all right styles share. Default: the results themselves. */
  observe?(results: Results<Made>, input: Input, effects: readonly Effects[]): unknown;
  /** What is observed when a call throws or returns the wrong shape. Default: how it went wrong. */
  ifBroken?: unknown;
  /** How far two observed numbers may differ, for measured shares. Default: rounding error. */
  tolerance?: number;
}

export function probe<Input, const Made extends Calls>(definition: Probe<Input, Made>): Probe {
  return definition as unknown as Probe;
}
