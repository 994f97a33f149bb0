import type { Course } from '../../course/course';
// What the tests in a student's debug/ folder call.
import { explainFindings } from '../../explain/explain';
import { attempt } from '../../grading/attempt';
import type { AnyFunction } from '../../grading/calls/call';
import { perform, type Observer } from '../../grading/calls/perform';
import type { Outcome, Session } from '../../grading/calls/submission';
import { headingsOf } from '../../grading/checks/grader';
import { hasPassed } from '../../grading/report';
import { failureText } from '../../report/text/failure';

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

export interface CheckAddress {
  lesson: string;
  check: string;
  seed: number;
  /** The folder of a course that is not the kit's own. */
  course?: string;
}

/** What `kmeans-kit check` would say, unless `fn` passes the check. */
export async function complaintAbout(
  course: Course,
  fn: AnyFunction,
  { lesson, check, seed }: CheckAddress,
): Promise<string | undefined> {
  const grader = (await course.lessons.find(({ id }) => id === lesson)?.grader()) ?? [];
  const whole = grader.find((task) => headingsOf(task).some(({ id }) => id === check));
  if (!whole) throw new Error(`The lesson "${lesson}" has no check "${check}".`);

  // A rule has no inputs of its own: it watches those of all the checks.
  const own = whole.checks.filter(({ id }) => id === check);
  const task = own.length > 0 ? { ...whole, checks: own, rules: [] } : whole;
  const session = sessionOf(fn);
  const findings = await attempt(task, session, seed);
  const reports = await explainFindings(task, findings, async () => session);
  const report = reports.find(({ id }) => id === check)!;
  if (hasPassed(report)) return undefined;

  return `The check fails.\n${failureText(report)}\n`;
}
