// What an exercise with `inputs` stands for: a check that compares with the solution.
import { constant, tuple, type Arbitrary } from 'fast-check';
import type { Call } from '../grading/calls/call';
import { cases, type Check, type Source } from '../grading/checks/check';
import { kebabCase, type Task } from '../grading/checks/grader';
import type { Probe } from '../grading/checks/mistake';
import { argumentsUnchanged } from '../grading/checks/rules';
import { samplesOf } from '../grading/samples';
import { isAlike } from '../grading/values/compare';
import { shapeOf, shapeProblem, type Shape } from '../grading/values/shape';
import { count, showCall } from '../grading/values/show';
import { CourseError } from './course-error';
import { differenceOf } from './difference';
import type { Inputs } from './exercise';

const RUNS = 200;
const DEFAULT_POINTS = 2;

export type Subject = Pick<Task, 'name' | 'parameters' | 'reference'>;
/** The part of a task that tries the function. */
export type Tests = Pick<Task, 'checks' | 'rules' | 'probes' | 'returns'>;

interface Case {
  args: unknown[];
  expected?: unknown;
  /** Why nobody can be graded on these arguments, in words for the author. */
  problem?: string;
}

function caseOf(subject: Subject, drawn: readonly unknown[], returns?: Shape): Case {
  const { name, parameters, reference } = subject;
  const args = JSON.parse(JSON.stringify([drawn].flat())) as unknown[];
  const unfit = (problem: string): Case => ({
    args,
    problem: `${showCall({ fn: name, args: [drawn].flat() })}: ${problem}`,
  });
  // A function with rest or default parameters has a `length` that leaves them out.
  const most = reference.length === parameters.length ? parameters.length : Infinity;
  if (!Array.isArray(drawn) || args.length < reference.length || args.length > most) {
    return unfit(
      `it takes ${count(parameters.length, 'argument')}. \`inputs\` lists a generator for each, and each of \`examples\` lists a value for each.`,
    );
  }
  if (!isAlike(args, drawn)) {
    return unfit(
      'keep `inputs` to finite numbers, text, booleans, and arrays and objects of those.',
    );
  }
  const fix = 'Mend the solution, or narrow `inputs`.';
  try {
    const expected = reference(...(structuredClone(args) as never[]));
    const problem = returns && shapeProblem(expected, returns);
    return problem ? unfit(`the solution fails. ${problem} ${fix}`) : { args, expected };
  } catch (error) {
    return unfit(`the solution throws ${String(error)}. ${fix}`);
  }
}

function argumentLists({ inputs }: Inputs): Arbitrary<readonly unknown[]> {
  const generators: unknown[] = [inputs].flat();
  if (generators.some((each) => typeof (each as Arbitrary<unknown>)?.generate !== 'function')) {
    throw new CourseError(
      '`inputs` takes generators, such as `[fc.integer()]`. Fixed values go in `examples`.',
    );
  }
  return (Array.isArray(inputs) ? tuple(...inputs) : inputs) as Arbitrary<readonly unknown[]>;
}

/** The type of the solution's results. Refuses inputs on which it has none. */
function resultShape(subject: Subject, lists: readonly unknown[][], declared?: Shape): Shape {
  function resultsAs(shape?: Shape): unknown[] {
    return lists.map((args) => {
      const { expected, problem } = caseOf(subject, args, shape);
      if (problem) throw new CourseError(problem);
      return expected;
    });
  }
  const results = resultsAs(declared);
  // Where the results disagree, the shape of the larger half shows a call that is out of line.
  const returns = declared ?? shapeOf(results);
  resultsAs(returns ?? shapeOf(results.slice(results.length / 2)));
  if (returns) return returns;
  throw new CourseError(
    `the results of \`${subject.name}\` do not all have one type. Return numbers, text, booleans, arrays of one type, or objects with fixed fields. Give \`returns\` if a list is always empty.`,
  );
}

/** `first` is the task that an earlier exercise made of the same function. */
export function comparisonOf(
  subject: Subject,
  options: Inputs & { returns?: Shape },
  first?: Task,
): Tests {
  const { name, parameters } = subject;
  const { examples = [], tolerance, judge, points = DEFAULT_POINTS } = options;
  const { id = kebabCase(name), title = 'gives the right result' } = options;

  const sources: Source<readonly unknown[]>[] = [
    ...(examples.length > 0 ? [{ arbitraries: examples.map((args) => constant(args)) }] : []),
    cases(RUNS, argumentLists(options)),
  ];
  const trial = { given: sources, call: (args: unknown): Call => ({ fn: name, args: [args] }) };
  const tried = sources
    .flatMap((source) => samplesOf(trial, source, 'shape'))
    .map(({ drawn }) => drawn.value as unknown[]);
  const returns = resultShape(subject, tried, options.returns ?? first?.returns);

  // A rare input that the solution cannot take is passed over, so that it stops no grading.
  const given = sources.map(({ arbitraries }) => ({
    arbitraries: arbitraries.map((lists) =>
      lists.map((args) => caseOf(subject, args, returns)).filter(({ problem }) => !problem),
    ),
  }));
  const call = ({ args }: Case): Call => ({ fn: name, args });

  // Leaving the arguments unchanged earns one of the points. With none to spare, the check asks it.
  const canChange = !first && tried.flat().some((arg) => typeof arg === 'object');
  const rules = canChange && points > 1 ? [argumentsUnchanged] : [];
  const failsChanges = canChange && rules.length === 0;

  const check: Check<Case, Call> = {
    ...{ id, title, points: points - rules.length, given, call },
    judge(result, input, [effects]) {
      const change = failsChanges && argumentsUnchanged.judge(effects, call(input), parameters);
      if (change) return change;
      if (judge) return judge(result, ...(structuredClone(input.args) as never[]));
      const message = differenceOf(result, input.expected, tolerance);
      return message ? { message } : undefined;
    },
  };
  const probes: Probe<Case, Call>[] = [{ given, call, tolerance }];
  if (failsChanges) probes.push({ given, call, observe: (_, __, [{ changed }]) => changed });
  return { checks: [check as Check], rules, probes: probes as Probe[], returns };
}
