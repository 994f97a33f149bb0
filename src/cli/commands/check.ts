import { isFinished, type Report } from '../../grading/report';
import { lessonsNamed } from '../../terminal/arguments';
import { gradeOnce } from '../folder/grade-folder';
import { studentFolder } from '../../terminal/student-folder';

export interface CheckOptions {
  dir?: string;
  seed?: number;
  json?: boolean;
  types?: boolean;
  writeTest?: boolean;
}

/** The warm-up has no points to earn, so on its own it must pass its checks. */
const isSuccess = ({ score, maxScore, lessons }: Report): boolean =>
  maxScore > 0 ? score === maxScore : lessons.every(isFinished);

export async function check(names: string[], options: CheckOptions): Promise<void> {
  const folder = studentFolder(options.dir);
  const grading = gradeOnce(folder, lessonsNamed(names), options.seed);
  // What shows the verdict loads while the sandbox boots.
  const [graded, { showCheck }] = await Promise.all([grading, import('../show/show-check')]);
  await showCheck(folder, graded, { ...options, named: names.length > 0 });
  process.exitCode = isSuccess(graded.report) ? 0 : 1;
}
