// What an exercise with `inputs` stands for: a check that compares with the solution.
import { constant, tuple, type Arbitrary } from 'fast-check';
import type { Call } from '../grading/calls/call';
import { cases, type Check, type Source } from '../grading/checks/check';
import type { Task } from '../grading/checks/grader';
import { argumentsUnchanged } from '../grading/checks/rules';
import { samplesOf } from '../grading/samples';
import { isAlike } from '../grading/values/compare';
import { shapeOf, shapeProblem, type Shape } from '../grading/values/shape';
import { showCall } from '../grading/values/show';
import type { Inputs } from './exercise';

const RUNS = 200;

interface Case {
  args: unknown[];
  expected: unknown;
}

type Subject = Pick<Task, 'name' | 'parameters' | 'reference'>;

export interface Comparison extends Pick<Check<Case, Call>, 'given' | 'call' | 'judge'> {
  returns: Shape;
}

/** `refuse` is told of the author's faults, such as an input that the solution cannot take. */
export function comparisonOf(
  { name, parameters, reference }: Subject,
  { inputs, examples = [], tolerance, judge, returns: declared }: Inputs & { returns?: Shape },
  options: { failsChanges: boolean; refuse(problem: string): never },
): Comparison {
  const refuse: (problem: string) => never = options.refuse;
  let returns = declared;

  function caseOf(drawn: readonly unknown[]): Case {
    const call = (): string => showCall({ fn: name, args: drawn });
    const args = JSON.parse(JSON.stringify(drawn)) as unknown[];
    if (!isAlike(args, drawn)) {
      refuse(
        `${call()} cannot be sent. Keep \`inputs\` to finite numbers, text, booleans, and arrays and objects of those.`,
      );
    }
    let expected: unknown;
    try {
      expected = reference(...(structuredClone(args) as never[]));
    } catch (error) {
      refuse(`the solution throws on ${call()}: ${String(error)}. Mend it, or narrow \`inputs\`.`);
    }
    const problem = returns && shapeProblem(expected, returns);
    if (problem)
      refuse(`the solution fails on ${call()}. ${problem} Mend it, or narrow \`inputs\`.`);
    return { args, expected };
  }

  const lists = (Array.isArray(inputs) ? tuple(...inputs) : inputs) as Arbitrary<unknown[]>;
  const given: Source<Case>[] = [cases(RUNS, lists.map(caseOf))];
  if (examples.length > 0) {
    given.unshift({ arbitraries: examples.map((args) => constant(args).map(caseOf)) });
  }
  const call = ({ args }: Case): Call => ({ fn: name, args });

  const experiment = { given, call };
  const results = given.flatMap((source) =>
    samplesOf(experiment, source, 'shape').map(({ drawn }) => (drawn.value as Case).expected),
  );
  returns ??=
    shapeOf(results) ??
    refuse(
      `the results of \`${name}\` do not all have one type. Return numbers, text, booleans, or arrays and objects of those, and give \`returns\` if a list is always empty.`,
    );

  return {
    given,
    call,
    returns,
    judge(result, { args, expected }, [effects]) {
      const change = argumentsUnchanged.judge(effects, call({ args, expected }), parameters);
      if (change && options.failsChanges) return change;
      if (judge) return judge(result, ...(args as never[]));
      return isAlike(result, expected, tolerance) ? undefined : { message: 'The result is wrong.' };
    },
  };
}
