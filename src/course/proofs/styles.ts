import type { Submission } from '../../grading/calls/submission';
import { hasPassed, isOnHold } from '../../grading/report';
import { clip } from '../../grading/values/show';
import type { Course } from '../course';
import { grade } from '../grade';
import { faultList, type ProofResult } from './proof';

/** Notes the share of its CPU allowance that each batch took, by the clock. */
function timed(submission: Submission, note: (share: number, fn: string) => void): Submission {
  return {
    // With no imports to report, it gets no second try with stand-ins.
    imports: () => [],
    async open(lesson, standIns) {
      const session = await submission.open(lesson, standIns);
      if (session.kind !== 'loaded') return session;
      return {
        ...session,
        async run(batch) {
          const start = performance.now();
          const outcomes = await session.run(batch);
          note((performance.now() - start) / batch.cpuMs, batch.fn);
          return outcomes;
        },
      };
    },
  };
}

/** Correct solutions pass every check on their own files, in the real sandbox. */
export async function proveStyles(
  lesson: string,
  course: Course,
  styles: ReadonlyMap<string, Submission>,
  seeds: readonly number[],
): Promise<ProofResult> {
  const faults = faultList();
  const shown = new Map<string, string>();
  let tightest = { share: 0, where: '' };
  const watched = [...styles].map(([style, submission]): [string, Submission] => [
    style,
    timed(submission, (share, fn) => {
      if (share > tightest.share) tightest = { share, where: `${fn} in ${style}` };
    }),
  ]);
  for (const seed of seeds) {
    for (const [style, submission] of watched) {
      const [report] = (await grade(submission, course, { lessons: [lesson], seed })).lessons;
      for (const check of report.checks) {
        const skipped = check.maxScore === 0 && check.status === 'todo';
        if (hasPassed(check) || skipped || isOnHold(check)) continue;
        const fault = `${style} fails ${check.id}`;
        const call = check.counterexample ? `${clip(check.counterexample.call, 200)}: ` : '';
        // Each seed has a call of its own, and one is enough.
        if (!shown.has(fault)) shown.set(fault, `${fault}. ${call}${check.message}`);
        faults.add(shown.get(fault)!, seed);
      }
    }
  }
  const remark =
    tightest.where &&
    `at most ${Math.ceil(tightest.share * 100)}% of a time limit (${tightest.where})`;
  return { tried: seeds.length * styles.size, faults: faults.lines(), remark };
}
