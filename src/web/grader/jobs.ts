// What the page may ask of the grader's worker.

import { lessonOf, type Course, type DrillQuestion } from '../../course/course';
import { drillOf } from '../../course/drill';
import { grade } from '../../course/grade';
import type { Trace } from '../../explain/trace';
import type { Drawing } from '../../figures/drawing';
import type { Submission } from '../../grading/calls/submission';
import { hasPassed, type CheckReport, type LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { cancel, job, start } from './job';
import type { ScriptOutput } from './script';

export interface Graded {
  report: LessonReport;
  seed: number;
  /** The stems of the lesson's file, and of all that it imports. */
  uses: string[];
}

/** What a check finds, in this order. `placed` is the report again, with the places of bugs. */
export type News = { graded: Graded } | { drawings: Drawing[] } | { placed: LessonReport };

async function gradeOne(course: Course, submission: Submission, id: string): Promise<Graded> {
  const { lessons, seed } = await grade(submission, course, { lessons: [id] });
  return { report: lessons[0], seed, uses: [id, ...submission.imports(id)] };
}

export interface Jobs {
  start: typeof start;
  ping(): void;
  drill(id: string, seed: number): Promise<DrillQuestion>;
  /** Tells each piece of news as soon as it is known, for as long as `tell` asks for more. */
  check(files: StudentFiles, id: string, tell: (news: News) => Promise<boolean>): Promise<void>;
  /** Gives way to a check, and then gives undefined. */
  grade(files: StudentFiles, id: string): Promise<Graded | undefined>;
  trace(files: StudentFiles, id: string, check: CheckReport): Promise<Trace | undefined>;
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
  check(files, id, tell) {
    cancel('grade');
    cancel('trace');
    return job(course, 'check', files, async (submission, sandbox): Promise<void> => {
      const lesson = lessonOf(course, id);
      const graded = await gradeOne(course, submission, id);
      let { report } = graded;
      if (!(await tell({ graded }))) return;

      // No code is fetched before it has something to work on.
      const tried = report.checks.filter(({ status }) => status !== 'todo');
      if (tried.length === 0) {
        await tell({ drawings: [] });
        return;
      }
      const { drawLesson } = await import('../../figures/draw');
      const drawings = await drawLesson(lesson, report, submission, await course.datasets());
      if (!(await tell({ drawings }))) return;

      const failed = tried.filter((check) => !hasPassed(check));
      for (const only of new Set(failed.map((check) => check.function))) {
        const { withPlaces } = await import('../../explain/place');
        const work = { course, files, sandbox };
        report = await withPlaces(work, await lesson.grader(), report, { seed: graded.seed, only });
        if (!(await tell({ placed: report }))) return;
      }
    });
  },

  grade: (files, id) =>
    job(course, 'grade', files, (submission) => gradeOne(course, submission, id)),

  trace: (files, id, check) =>
    job(course, 'trace', files, async (_, sandbox): Promise<Trace | undefined> => {
      const { traceOf } = await import('../../explain/trace');
      const grader = await lessonOf(course, id).grader();
      return traceOf({ course, files, sandbox }, { id, grader }, check);
    }),

  runScript: (files, file, standIns) =>
    job(course, 'script', files, async (_, sandbox): Promise<ScriptOutput> => {
      return (await import('./script')).runScript(course, files, file, standIns, sandbox);
    }),
});
