import { grade } from '../course/grade';
import type { Report } from '../grading/report';
import { builtIn } from '../kmeans/course';
import { withSandbox } from '../sandbox/node/process-sandbox';
import { nodeSubmission } from '../sandbox/node/submission';
import { lessonIds, type Config } from './config';
import type { Work } from '../intake/find-work';

/** One student's assigned lessons, graded outside a class. */
export function gradeWork({ files }: Work, config: Config, seed?: number): Promise<Report> {
  return withSandbox((sandbox) => {
    const submission = nodeSubmission(builtIn, new Map(Object.entries(files)), sandbox);
    return grade(submission, builtIn, { lessons: lessonIds(config), seed });
  });
}
