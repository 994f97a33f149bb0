import { asAssigned } from '../../assignment/assignment';
import type { Course, Lesson } from '../../course/course';
import type { GradeOptions } from '../../course/grade';
import type { Submission } from '../../grading/calls/submission';
import type { Report } from '../../grading/report';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';

export interface Graded {
  files: StudentFiles;
  submission: Submission;
  report: Report;
}

/** The engine and the compiler load here, so that a sandbox started before can boot meanwhile. */
export async function gradeIn(
  course: Course,
  sandbox: Sandbox,
  files: StudentFiles,
  options: GradeOptions,
  second?: Sandbox,
): Promise<Graded> {
  const [{ grade }, { nodeSubmission }] = await Promise.all([
    import('../../course/grade'),
    import('../../sandbox/node/submission'),
  ]);
  const submission = nodeSubmission(course, files, sandbox);
  const twin = second && nodeSubmission(course, files, second);
  const report = await grade(submission, course, { ...options, twin });
  return { files, submission, report: asAssigned(report) };
}

/** With fewer, a second sandbox costs more to start than it saves. */
const LESSONS_FOR_TWO = 4;

/** Grades in sandboxes of its own, which are closed afterwards. */
export async function gradeOnce(
  course: Course,
  folder: string,
  lessons: readonly Lesson[],
  seed?: number,
): Promise<Graded> {
  const sandbox = processSandbox();
  const second = lessons.length >= LESSONS_FOR_TWO ? processSandbox() : undefined;
  try {
    const { readFolder } = await import('../../sandbox/node/read-folder');
    const ids = lessons.map(({ id }) => id);
    return await gradeIn(course, sandbox, readFolder(folder), { lessons: ids, seed }, second);
  } finally {
    sandbox.close();
    second?.close();
  }
}
