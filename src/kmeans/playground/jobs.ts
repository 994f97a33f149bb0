import type { Point } from '../../../solutions/types';
import type { StudentFiles } from '../../sandbox/sandbox';
import { job } from '../../web/grader/job';
import { builtIn } from '../course';
import type { Run } from './run';

/** What the playground adds to the jobs of the grader's worker. */
export const playgroundJobs = {
  runLloyd: (files: StudentFiles, points: readonly Point[], initial: readonly Point[]) =>
    job(builtIn, 'playground', files, async (submission): Promise<Run> =>
      (await import('./student-run')).studentRun(submission, points, initial),
    ),
};

export type PlaygroundJobs = typeof playgroundJobs;
