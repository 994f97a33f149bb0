import type { Reporter, TestModule } from 'vitest/node';
import type { Course } from '../course/course';
import type { LessonReport } from '../grading/report';
import { CannotWrite, writeReport } from '../report/write';
import { withSandbox } from '../sandbox/node/process-sandbox';
import { readFolder } from '../sandbox/node/read-folder';
import { nodeSubmission } from '../sandbox/node/submission';

/** A Vitest reporter that writes the PNGs and their page into `report/` after each run. */
export function pictureReporter(course: Course, dir: string): Reporter {
  // A rerun covers only some lessons, and the page shows them all.
  const latest = new Map<string, LessonReport>();

  async function onTestRunEnd(modules: readonly TestModule[]): Promise<void> {
    for (const module of modules) {
      const report = module.meta().lessonReport;
      if (report) latest.set(report.id, report);
    }
    const lessons = course.lessons
      .filter(({ id }) => latest.has(id))
      .map((lesson) => ({ lesson, report: latest.get(lesson.id)! }));
    try {
      await withSandbox((sandbox) => {
        const submission = nodeSubmission(course, readFolder(dir), sandbox);
        return writeReport({ course, lessons, submission, dir, live: true });
      });
    } catch (error) {
      if (!(error instanceof CannotWrite)) throw error;
      console.error(error.message);
    }
  }

  return { onTestRunEnd };
}
