// What the page may ask of the grader's worker.

import { lessonOf, type Course, type DrillQuestion } from '../../course/course';
import { drillOf } from '../../course/drill';
import { grade } from '../../course/grade';
import type { Drawing } from '../../figures/drawing';
import type { Submission } from '../../grading/calls/submission';
import type { LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { job, start } from './job';
import type { ScriptOutput } from './script';

const reportOn = async (
  course: Course,
  submission: Submission,
  id: string,
): Promise<LessonReport> => (await grade(submission, course, { lessons: [id] })).lessons[0];

export interface Jobs {
  start: typeof start;
  ping(): void;
  drill(id: string, seed: number): Promise<DrillQuestion>;
  /** Hands over the verdicts as soon as they are known. If `onReport` says so, figures follow. */
  check(
    files: StudentFiles,
    id: string,
    onReport: (report: LessonReport) => Promise<boolean>,
  ): Promise<Drawing[] | undefined>;
  grade(files: StudentFiles, id: string): Promise<LessonReport | undefined>;
  runScript(
    files: StudentFiles,
    file: string,
    standIns: readonly string[],
  ): Promise<ScriptOutput | undefined>;
}

export const graderJobs = (course: Course): Jobs => ({
  start,
  ping(): void {},
  drill: (id, seed) => drillOf(lessonOf(course, id), seed),
  check: (files, id, onReport) =>
    job(course, 'check', files, async (submission): Promise<Drawing[]> => {
      const report = await reportOn(course, submission, id);
      const wantsFigures = await onReport(report);
      // The figures' code and data need not be fetched before there is something to draw.
      if (!wantsFigures || report.checks.every(({ status }) => status === 'todo')) return [];
      const { drawLesson } = await import('../../figures/draw');
      return drawLesson(lessonOf(course, id), report, submission, await course.datasets());
    }),

  grade: (files, id) =>
    job(course, `grade ${id}`, files, (submission) => reportOn(course, submission, id)),

  runScript: (files, file, standIns) =>
    job(course, 'script', files, async (_, sandbox): Promise<ScriptOutput> => {
      return (await import('./script')).runScript(course, files, file, standIns, sandbox);
    }),
});
