import type { Course } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import { faultList, type ProofResult } from '../../src/course/proofs/proof';
import type { Submission } from '../../src/grading/calls/submission';

/** Each submission that dodges the work loses points, and not by merely failing to run. */
export async function proveCheats(
  lesson: string,
  course: Course,
  cheats: ReadonlyMap<string, Submission>,
  seeds: readonly number[],
): Promise<ProofResult> {
  const faults = faultList();
  for (const seed of seeds) {
    for (const [name, submission] of cheats) {
      const { lessons } = await grade(submission, course, { lessons: [lesson], seed });
      const caught = lessons[0].checks.some(
        ({ status, maxScore }) => status === 'failed' && maxScore > 0,
      );
      if (!caught) faults.add(`${name} fails no check`, seed);
    }
  }
  return { tried: seeds.length * cheats.size, faults: faults.lines() };
}
