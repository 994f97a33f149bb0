import type { AnyFunction } from '../../grading/calls/call';
import type { Grader } from '../../grading/checks/grader';
import { hasPassed } from '../../grading/report';
import { isListShape, type Shape } from '../../grading/values/shape';
import { faultList, gradeFunction, type ProofResult } from './proof';

const SCALARS = { number: 0, boolean: false, string: '' };

const depthOf = (value: unknown): number => (Array.isArray(value) ? 1 + depthOf(value[0]) : 0);

/** A value of `shape` with no thought in it. `list` makes its lists. */
function filled(
  shape: Shape,
  list: (shape: readonly [Shape]) => unknown,
  scalars = SCALARS,
): unknown {
  if (typeof shape === 'string') return scalars[shape];
  if (isListShape(shape)) return list(shape);
  const fields = Object.keys(shape).map((field) => [field, filled(shape[field], list, scalars)]);
  return Object.fromEntries(fields);
}

const zeroed = (value: unknown): unknown => (Array.isArray(value) ? value.map(zeroed) : 0);

/** Answers of the right type that do none of the work, by name. */
function lazyAnswers(returns: Shape, arity: number): Map<string, AnyFunction> {
  const answers = new Map<string, AnyFunction>([
    ['empty', () => filled(returns, () => [])],
    ['ones', () => filled(returns, () => [], { ...SCALARS, number: 1, boolean: true })],
  ]);
  for (let i = 0; i < arity; i++) {
    // A list of the argument's depth is the argument; a flatter one gets an entry for each row.
    const echo = (arg: unknown, shape: readonly [Shape]): unknown => {
      if (!Array.isArray(arg)) return [];
      if (depthOf(shape) > depthOf(arg)) return [arg];
      return depthOf(shape) === depthOf(arg) ? arg : arg.map(() => filled(shape[0], () => []));
    };
    answers.set(`echo of argument ${i}`, (...args: unknown[]) =>
      typeof args[i] === returns ? args[i] : filled(returns, (shape) => echo(args[i], shape)),
    );
    answers.set(`zeros like argument ${i}`, (...args: unknown[]) =>
      filled(returns, (shape) => zeroed(echo(args[i], shape))),
    );
  }
  return answers;
}

/** Empty, zero and echoed results pass no check. */
export async function proveLazyAnswers(
  grader: Grader,
  seeds: readonly number[],
): Promise<ProofResult> {
  const faults = faultList();
  let tried = 0;
  for (const seed of seeds) {
    for (const task of grader) {
      for (const [name, fn] of lazyAnswers(task.returns, task.parameters.length)) {
        tried++;
        const passed = (await gradeFunction(task, fn, seed)).find(hasPassed);
        if (passed) faults.add(`${task.name}: ${name} passes ${passed.id}`, seed);
      }
    }
  }
  return { tried, faults: faults.lines() };
}
