import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { withSandbox } from '../../sandbox/node/process-sandbox';
import { lessonsNamed } from '../../terminal/arguments';
import { studentFolder } from '../../terminal/student-folder';
import { gradeIn } from '../folder/grade-folder';

export interface ReportOptions {
  dir?: string;
  out?: string;
}

export async function report(
  course: Course,
  names: string[],
  options: ReportOptions,
): Promise<void> {
  const wanted = lessonsNamed(course, names);
  const dir = studentFolder(course, options.dir);
  // The sandbox starts up while the rest loads.
  await withSandbox(async (sandbox) => {
    const { readFolder } = await import('../../sandbox/node/read-folder');
    const { CannotWrite, writeReport } = await import('../../report/write');
    try {
      const ids = wanted.map(({ id }) => id);
      const { submission, report: graded } = await gradeIn(course, sandbox, readFolder(dir), {
        lessons: ids,
      });
      const lessons = wanted.map((lesson, i) => ({ lesson, report: graded.lessons[i] }));
      const { page, pictures } = await writeReport({
        course,
        lessons,
        submission,
        dir,
        out: options.out,
      });

      const lines = pictures.map(
        ({ lesson, id, path, message }) =>
          `${lesson}-${id}${path ? '.png' : ''}${message ? `: ${message}` : ''}`,
      );
      console.log(plainText([...lines, '', `Open ${page}`].join('\n')));
    } catch (error) {
      throw error instanceof CannotWrite ? new UsageError(error.message) : error;
    }
  });
}
