import type { Arbitrary } from 'fast-check';
import type { AnyFunction } from '../grading/calls/call';
import type { Check, Judgement } from '../grading/checks/check';
import type { Mistake, Probe } from '../grading/checks/mistake';
import type { Rule } from '../grading/checks/rules';
import type { Shape } from '../grading/values/shape';

/** The short way to check a function: draw arguments, and compare with the solution. */
export interface Inputs<Fn extends AnyFunction = AnyFunction> {
  /** One generator for each parameter, or one for the whole list of arguments. */
  inputs: Generators<Parameters<Fn>> | Arbitrary<Readonly<Parameters<Fn>>>;
  /** Lists of arguments that are tried on every seed, for what chance would seldom hit. */
  examples?: readonly Readonly<Parameters<Fn>>[];
  /** All that this exercise is worth. Default: 2. */
  points?: number;
  /** Configs name the check by it. Default: the function's name, as in `top-three`. */
  id?: string;
  /** Completes a sentence that starts with the function's name. */
  title?: string;
  /** How far a number may be from the solution's. Default: rounding error. */
  tolerance?: number;
  /** Replaces the comparison, where several answers are right. */
  judge?(result: ReturnType<Fn>, ...args: Parameters<Fn>): Judgement;
}

type Generators<Args> = { readonly [I in keyof Args]: Arbitrary<Args[I]> };

/** The long way: checks with sources, calls and judges of their own. */
export interface Checks {
  checks: readonly Check[];
  /** Worth one point each. Default: it leaves its arguments unchanged. */
  rules?: readonly Rule[];
}

export type ExerciseOptions<Fn extends AnyFunction = AnyFunction> = (Inputs<Fn> | Checks) & {
  /** The result's type. With `inputs`, the default is that of the solution's results. */
  returns?: Shape;
  mistakes?: readonly Mistake<Fn>[];
  /** Inputs that tell mistakes apart. With `inputs`, the default is those. */
  probes?: readonly Probe[];
  /** Earlier functions of this lesson that it usually calls. When they fail, they take the blame. */
  uses?: readonly string[];
  /** It earns no points, and may be skipped or deleted. */
  steppingStone?: boolean;
};

export type Exercise = ExerciseOptions & { reference: AnyFunction };

/**
 * Says how to grade one function of a solution. A grader's default export is an exercise, or a list
 * of them. A second exercise on the same function adds its checks to those of the first.
 */
export function exercise<Fn extends AnyFunction>(
  reference: Fn,
  options: NoInfer<ExerciseOptions<Fn>>,
): Exercise {
  return { ...options, reference } as Exercise;
}
