import type { AnyFunction } from './call';
import type { Calls, Experiment, Results } from './check';
import type { Traces } from './submission';

/** What the student is told: "This looks like NAME: EXPLANATION", and then the question. */
export interface Diagnosis {
  id: string;
  /** Such as "averaging a cluster that has no points". */
  name: string;
  explanation: string;
  /** Leads to the fix without giving the code. */
  question: string;
}

export interface Mistake<Fn = AnyFunction> extends Diagnosis {
  /** The ways this mistake is written. They run outside the sandbox, so each must always end. */
  implementations: readonly Fn[];
  /** Named instead when the probes cannot tell this mistake from others of the same family. */
  family?: Diagnosis;
}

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
  observe?(results: Results<Made>, input: Input, traces: readonly Traces[]): unknown;
  /** What is observed when a call throws or returns the wrong shape. Default: how it went wrong. */
  ifBroken?: unknown;
  /** How far two observed numbers may differ, for measured shares. Default: rounding error. */
  tolerance?: number;
}

export function probe<Input, const Made extends Calls>(definition: Probe<Input, Made>): Probe {
  return definition as unknown as Probe;
}
