import type { Course } from '../course/course';
import { grade } from '../course/grade';
import type { Report } from '../grading/report';
import type { Work } from '../intake/find-work';
import { withSandbox } from '../sandbox/node/process-sandbox';
import { nodeSubmission } from '../sandbox/node/submission';
import { lessonIds, type Config } from './config';

/** One student's assigned lessons, graded outside a class. */
export function gradeWork(
  course: Course,
  { files }: Work,
  config: Config,
  seed?: number,
): Promise<Report> {
  return withSandbox((sandbox) => {
    const submission = nodeSubmission(course, new Map(Object.entries(files)), sandbox);
    return grade(submission, course, { lessons: lessonIds(config), seed });
  });
}
