// The worker that compiles and judges, off the page's thread. Student code never runs here.
import { expose } from 'comlink';
import type { Point } from '../../../solutions/types';
import { lessonOf } from '../../common/lesson-of';
import { grade } from '../../course/grade';
import type { Drawing } from '../../figures/drawing';
import type { Submission } from '../../grading/calls/submission';
import type { LessonReport } from '../../grading/report';
import { builtIn } from '../../kmeans/course';
import type { Run } from '../../kmeans/playground/run';
import type { StudentFiles } from '../../sandbox/sandbox';
import { job, start } from './job';
import type { ScriptOutput } from './script';

const reportOn = async (submission: Submission, id: string): Promise<LessonReport> =>
  (await grade(submission, builtIn, { lessons: [id] })).lessons[0];

const jobs = {
  start,
  ping(): void {},

  /** Hands over the verdicts as soon as they are known. If `onReport` says so, figures follow. */
  check: (files: StudentFiles, id: string, onReport: (report: LessonReport) => Promise<boolean>) =>
    job('check', files, async (submission): Promise<Drawing[]> => {
      const report = await reportOn(submission, id);
      const wantsFigures = await onReport(report);
      // The figures' code and data need not be fetched before there is something to draw.
      if (!wantsFigures || report.checks.every(({ status }) => status === 'todo')) return [];
      const { drawLesson } = await import('../../figures/draw');
      return drawLesson(lessonOf(id), report, submission, await builtIn.datasets());
    }),

  grade: (files: StudentFiles, id: string) =>
    job(`grade ${id}`, files, (submission) => reportOn(submission, id)),

  runLloyd: (files: StudentFiles, points: readonly Point[], initial: readonly Point[]) =>
    job('playground', files, async (submission): Promise<Run> => {
      return (await import('../../kmeans/playground/student-run')).studentRun(
        submission,
        points,
        initial,
      );
    }),

  runScript: (files: StudentFiles, file: string, standIns: readonly string[]) =>
    job('script', files, async (_, sandbox): Promise<ScriptOutput> => {
      return (await import('./script')).runScript(files, file, standIns, sandbox);
    }),
};

export type Jobs = typeof jobs;

expose(jobs);
