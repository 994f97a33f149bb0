// Load this with `import()`: grading needs none of it.
import type { Grader } from '../../grading/checks/grader';
import type { CheckReport } from '../../grading/report';
import { ownerOf } from '../code/code';
import { lessonCode } from '../code/lesson-code';
import type { Work } from '../monitor/monitored';
import { tableOf, type Trace } from './table';
import { traceCall } from './trace-call';

export type { Work } from '../monitor/monitored';
export type { Trace } from './table';
export { traceCall, type CallTrace, type Pass } from './trace-call';

/** The function that a check's `where` lies in. */
function functionAt(work: Work, lesson: string, { where }: CheckReport): string | undefined {
  const code = where && lessonCode(work, lesson).find(({ file }) => file === where.file);
  if (!code) return undefined;
  const node = code.nodes.findLast(({ start }) => code.lineAt(start) === where.line);
  return node && ownerOf(code, node);
}

/**
 * A failed check's counterexample, run through the student's code, as a short table. It follows the
 * helper that holds `check.where`, if there is one, and otherwise the function that was called.
 * Undefined for a check that is hidden or has no counterexample.
 */
export async function traceOf(
  work: Work,
  lesson: { id: string; grader: Grader },
  check: CheckReport,
): Promise<Trace | undefined> {
  const { counterexample, hidden, function: fn } = check;
  if (!counterexample || hidden) return undefined;
  const { returns, parameters } = lesson.grader.find(({ name }) => name === fn)!;
  const trace = await traceCall(work, lesson.id, { fn, args: counterexample.data.args }, returns);
  if (!trace) return undefined;
  const helper = functionAt(work, lesson.id, check) ?? fn;
  const table =
    (helper === fn ? undefined : tableOf(trace, helper, [])) ?? tableOf(trace, fn, parameters);
  return table && { call: counterexample.call, ...table };
}
