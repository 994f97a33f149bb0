import type { Course } from '../../course/course';
import { isFinished, type Report } from '../../grading/report';
import { lessonsNamed } from '../../terminal/arguments';
import { studentFolder } from '../../terminal/student-folder';
import { gradeOnce } from '../folder/grade-folder';
import type { CheckOptions } from '../show/show-check';

/** The warm-up has no points to earn, so on its own it must pass its checks. */
const isSuccess = ({ score, maxScore, lessons }: Report): boolean =>
  maxScore > 0 ? score === maxScore : lessons.every(isFinished);

export async function check(course: Course, names: string[], options: CheckOptions): Promise<void> {
  const folder = studentFolder(course, options.dir);
  const grading = gradeOnce(course, folder, lessonsNamed(course, names), options.seed);
  // What shows the verdict loads while the sandbox boots.
  const [graded, { showCheck }] = await Promise.all([grading, import('../show/show-check')]);
  await showCheck(course, folder, graded, { ...options, named: names.length > 0 });
  process.exitCode = isSuccess(graded.report) ? 0 : 1;
}
