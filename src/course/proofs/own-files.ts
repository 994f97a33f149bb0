// The course's own solution and stub, graded in the real sandbox as a student's files would be.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { kitPath } from '../../common/kit';
import type { Submission } from '../../grading/calls/submission';
import { hasPassed } from '../../grading/report';
import { loadTrouble } from '../../grading/trouble';
import { withSandbox } from '../../sandbox/node/process-sandbox';
import { nodeSubmission } from '../../sandbox/node/submission';
import { sourceText } from '../../sandbox/source-text';
import type { Course, Lesson } from '../course';
import { grade } from '../grade';
import { solutionsOf } from '../lesson-files';
import type { Proof, ProofResult } from './proof';
import { proveStyles } from './styles';

/** The folder of a student who has solved the earlier lessons, and has `file` for this one. */
function submitting(
  course: Course,
  lesson: Lesson,
  file: string,
  prove: (submission: Submission) => Promise<ProofResult>,
): Promise<ProofResult> {
  const files = new Map(Object.entries(solutionsOf(course)));
  const later = course.lessons.slice(course.lessons.indexOf(lesson) + 1);
  for (const { id } of later) files.delete(`${id}.ts`);
  for (const path of [...course.given, file]) {
    files.set(basename(path), sourceText(readFileSync(kitPath(path))));
  }
  return withSandbox((sandbox) => prove(nodeSubmission(course, files, sandbox)));
}

/** The solution passes every check. */
export const proveSolution: Proof['run'] = (course, lesson, seeds) =>
  submitting(course, lesson, lesson.paths.solution!, (submission) =>
    proveStyles(lesson.id, course, new Map([['the solution', submission]]), seeds),
  );

/** The stub loads, and passes no check. */
export const proveStub: Proof['run'] = (course, lesson, [seed]) =>
  submitting(course, lesson, lesson.paths.stub, async (submission) => {
    const { id } = lesson;
    const opened = await submission.open(id, []);
    if (opened.kind !== 'loaded') {
      return { tried: 1, faults: [`starter/${id}.ts: ${loadTrouble(id, opened).message}`] };
    }
    const [{ checks }] = (await grade(submission, course, { lessons: [id], seed })).lessons;
    const faults = checks
      .filter(hasPassed)
      .map(
        (check) =>
          `starter/${id}.ts passes ${check.id}. Let \`${check.function}\` throw new Error('TODO').`,
      );
    return { tried: 1, faults };
  });
