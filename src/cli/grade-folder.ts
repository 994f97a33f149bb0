import { availableParallelism } from 'node:os';
import { course } from '../../lessons';
import type { Lesson } from '../../lessons/lesson';
import type { GradeOptions } from '../grading/grade';
import { total, type Report } from '../grading/report';
import type { Submission } from '../grading/submission';
import { processSandbox } from '../sandbox/node/process-sandbox';
import type { Sandbox, StudentFiles } from '../sandbox/sandbox';
import { asAssigned } from './assignment';

export interface Graded {
  files: StudentFiles;
  submission: Submission;
  report: Report;
}

/** The engine and the compiler load here, so that a sandbox started before can boot meanwhile. */
export async function gradeIn(
  sandbox: Sandbox,
  files: StudentFiles,
  options: GradeOptions,
): Promise<Graded> {
  const [{ grade }, { nodeSubmission }] = await Promise.all([
    import('../grading/grade'),
    import('../sandbox/node/submission'),
  ]);
  const submission = nodeSubmission(files, sandbox);
  return { files, submission, report: asAssigned(await grade(submission, course, options)) };
}

/** With two sandboxes, one computes while the other's results are judged. */
function inLanes(ids: readonly string[]): (readonly string[])[] {
  if (ids.length < 4 || availableParallelism() < 2) return [ids];
  const half = Math.floor(ids.length / 2) + 1;
  return [ids.slice(0, half), ids.slice(half)];
}

/** Grades in sandboxes of its own, which are closed afterwards. */
export async function gradeOnce(
  folder: string,
  lessons: readonly Lesson[],
  seed?: number,
): Promise<Graded> {
  const lanes = inLanes(course.filter((lesson) => lessons.includes(lesson)).map(({ id }) => id));
  const sandboxes = lanes.map(() => processSandbox());
  try {
    const files = (await import('../sandbox/node/read-folder')).readFolder(folder);
    const parts = await Promise.all(
      lanes.map((ids, i) => gradeIn(sandboxes[i], files, { lessons: ids, seed })),
    );
    const reports = parts.flatMap(({ report }) => report.lessons);
    return { ...parts[0], report: { ...parts[0].report, ...total(reports), lessons: reports } };
  } finally {
    for (const sandbox of sandboxes) sandbox.close();
  }
}
