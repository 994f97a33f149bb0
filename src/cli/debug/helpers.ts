// Built as dist/debug.js, which the tests in a student's debug/ folder import.
import { course } from '../../common/lesson-of';
import { explainFindings } from '../../explain/explain';
import { attempt } from '../../grading/attempt';
import type { AnyFunction } from '../../grading/calls/call';
import { perform, type Observer } from '../../grading/calls/perform';
import type { Outcome, Session } from '../../grading/calls/submission';
import { headingsOf } from '../../grading/checks/grader';
import { hasPassed } from '../../grading/report';
import { failureText } from '../../report/text/failure';

export { seededRandom } from '../../grading/calls/random';

/** Calls `fn` in this process. As in the sandbox, it prints nothing and Math.random is noticed. */
function sessionOf(fn: AnyFunction): Session {
  let usedMathRandom = false;
  const observer: Observer = {
    before: () => void (usedMathRandom = false),
    after: () => (usedMathRandom ? ',"usedMathRandom":true' : ''),
    locate: () => '',
  };
  return {
    kind: 'loaded',
    exports: [],
    async run(batch) {
      const [{ random }, { log }] = [Math, console];
      console.log = () => {};
      Math.random = () => {
        usedMathRandom = true;
        return random();
      };
      try {
        return JSON.parse(perform(fn, batch, observer)) as Outcome[];
      } finally {
        [Math.random, console.log] = [random, log];
      }
    },
  };
}

/** Throws what `kmeans-kit check` would say, unless `fn` passes the check. */
export async function expectToPass(
  fn: AnyFunction,
  { lesson, check, seed }: { lesson: string; check: string; seed: number },
): Promise<void> {
  const grader = (await course.find(({ id }) => id === lesson)?.grader()) ?? [];
  const whole = grader.find((task) => headingsOf(task).some(({ id }) => id === check));
  if (!whole) throw new Error(`The lesson "${lesson}" has no check "${check}".`);

  // A rule has no inputs of its own: it watches those of all the checks.
  const own = whole.checks.filter(({ id }) => id === check);
  const task = own.length > 0 ? { ...whole, checks: own, rules: [] } : whole;
  const session = sessionOf(fn);
  const findings = await attempt(task, session, seed);
  const reports = await explainFindings(task, findings, async () => session);
  const report = reports.find(({ id }) => id === check)!;
  if (hasPassed(report)) return;

  const error = new Error(`The check fails.\n${failureText(report)}\n`);
  Error.captureStackTrace(error, expectToPass);
  throw error;
}
