import { plainText } from '../../common/plain-text';
import { count } from '../../grading/values/show';
import type { Course, Lesson } from '../course';
import { proveLazyAnswers } from './lazy';
import { proveMistakes } from './mistakes';
import { proveSolution, proveStub } from './own-files';
import type { Proof } from './proof';

/** What every course can be held to. */
export const proofs = {
  solution: { seeds: 100, run: proveSolution },
  stub: { seeds: 1, run: proveStub },
  lazy: {
    seeds: 100,
    run: async (_, { grader }, seeds) => proveLazyAnswers(await grader(), seeds),
  },
  mistakes: {
    seeds: 20,
    run: async (_, { grader }, seeds) => proveMistakes(await grader(), seeds),
  },
} satisfies Record<string, Proof>;

export interface ProveOptions {
  chosen?: Record<string, Proof>;
  /** How many seeds, in place of each proof's own number. */
  seeds?: number;
  /** The first seed. */
  from?: number;
}

/** Prints a line for each lesson and proof, with its faults beneath. Says whether all hold. */
export async function prove(
  course: Course,
  lessons: readonly Lesson[],
  { chosen = proofs, seeds, from = 1 }: ProveOptions = {},
): Promise<boolean> {
  // An author's error ends the run, so let it do that before the wait.
  for (const lesson of lessons) await Promise.all([lesson.grader(), lesson.figures()]);
  let failures = 0;
  for (const lesson of lessons) {
    for (const [name, proof] of Object.entries(chosen)) {
      const list = Array.from({ length: seeds ?? proof.seeds }, (_, i) => from + i);
      const { tried, faults, remark } = await proof.run(course, lesson, list);
      const figures = [count(tried, 'grading'), remark].filter(Boolean).join('; ');
      console.log(`${faults.length === 0 ? '✓' : '✗'} ${lesson.id} ${name}: ${figures}`);
      for (const fault of faults) console.log(plainText(`    ${fault}`));
      if (faults.length > 0) failures++;
    }
  }
  console.log(failures === 0 ? 'Every proof holds.' : `${count(failures, 'proof')} failed.`);
  return failures === 0;
}
