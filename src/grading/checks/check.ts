import { constant, type Arbitrary } from 'fast-check';
import type { Call } from '../calls/call';
import type { Effects } from '../calls/submission';

/** Inputs that are tried in one batch. */
export interface Source<Input> {
  arbitraries: readonly Arbitrary<Input>[];
  /** CPU time on top of the usual allowance, for calls that do much work on little input. */
  extraCpuMs?: number;
  /**
   * Inputs that are easier to follow, but take too many calls to be graded on. They are tried only
   * once this source has failed, in search of a better counterexample.
   */
  simpler?: Source<Input>;
}

/** `runs` inputs drawn from `arbitrary`. */
export function cases<Input>(runs: number, arbitrary: Arbitrary<Input>): Source<Input> {
  return { arbitraries: Array.from({ length: runs }, () => arbitrary) };
}

/** These very inputs, on every seed. */
export function examples<Input>(...inputs: Input[]): Source<Input> {
  return { arbitraries: inputs.map((input) => constant(input)) };
}

/** Gives a source more CPU time. Its failures are not shrunk, as that would be slow too. */
export function slow<Input>(extraCpuMs: number, source: Source<Input>): Source<Input> {
  return { ...source, extraCpuMs };
}

export type Calls = Call | readonly Call[];

export type Results<Made extends Calls> =
  Made extends Call<infer Result>
    ? Result
    : { -readonly [I in keyof Made]: Made[I] extends Call<infer Result> ? Result : never };

/** Inputs, and the calls to make with each. Checks judge the results; probes only observe them. */
export interface Experiment<Input = unknown, Made extends Calls = Calls> {
  /** Tried in order, so put hand-sized inputs first. */
  given: readonly Source<Input>[];
  /** Describes one call, or a list of calls, of the function under test. */
  call(input: Input): Made;
}

export interface Failure {
  /** What is wrong, in a sentence for the student. */
  message: string;
  /** A value, or `words('…')`. Default: what the reference returns, unless chance plays a part. */
  expected?: unknown;
  /** Default: what the shown call returned. */
  actual?: unknown;
  /** Which of several calls to show. Default 0. */
  call?: number;
}

/** A judge returns nothing when all is well. */
export type Judgement = Failure | undefined;

export interface Check<Input = unknown, Made extends Calls = Calls> extends Experiment<
  Input,
  Made
> {
  /** Unique in its lesson. Class configurations name it, so it must not change. */
  id: string;
  /** Completes a sentence that starts with the function's name. */
  title: string;
  points: number;
  /** Sees only results of the declared shape, with finite numbers. Lengths are its to check. */
  judge(results: Results<Made>, input: Input, effects: readonly Effects[]): Judgement;
}

export function check<Input, const Made extends Calls>(definition: Check<Input, Made>): Check {
  return definition as unknown as Check;
}
