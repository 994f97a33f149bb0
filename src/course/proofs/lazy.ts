import { attempt } from '../../grading/attempt';
import type { AnyFunction } from '../../grading/calls/call';
import { directSession } from '../../grading/calls/direct';
import { headingsOf, type Grader } from '../../grading/checks/grader';
import { isListShape, type Shape } from '../../grading/values/shape';
import { faultList, type ProofResult } from './proof';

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
    ['0 or an empty result', () => filled(returns, () => [])],
    ['1 or true', () => filled(returns, () => [], { ...SCALARS, number: 1, boolean: true })],
  ]);
  for (let i = 0; i < arity; i++) {
    // A list of the argument's depth is the argument; a flatter one gets an entry for each row.
    const echo = (arg: unknown, shape: readonly [Shape]): unknown => {
      if (!Array.isArray(arg)) return [];
      if (depthOf(shape) > depthOf(arg)) return [arg];
      return depthOf(shape) === depthOf(arg) ? arg : arg.map(() => filled(shape[0], () => []));
    };
    answers.set(`argument ${i + 1} as it is`, (...args: unknown[]) =>
      typeof args[i] === returns ? args[i] : filled(returns, (shape) => echo(args[i], shape)),
    );
    answers.set(`zeros like argument ${i + 1}`, (...args: unknown[]) =>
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
        const findings = await attempt(task, directSession({ [task.name]: fn }), seed);
        const passed = headingsOf(task).find((_, i) => !findings[i]);
        if (!passed) continue;
        const fix = 'Give that check inputs with other answers, or a stricter judge.';
        faults.add(`${task.name}: always returning ${name} passes ${passed.id}. ${fix}`, seed);
      }
    }
  }
  return { tried, faults: faults.lines() };
}
