// Runs inside Vitest's worker. It grades with the same engine, and only retells the report as tests.
import type * as Vitest from 'vitest';
import { asAssigned } from '../assignment/assignment';
import { lessonOf, type Course } from '../course/course';
import { grade } from '../course/grade';
import { dataFilesIn } from '../figures/data-folder';
import { drawLesson } from '../figures/draw';
import { panelsOf } from '../figures/drawing';
import { hasPassed, isFinished, type LessonReport } from '../grading/report';
import { byFunction, isUnwritten } from '../report/standing';
import { failureText } from '../report/text/failure';
import { verdictRows } from '../report/text/report';
import { rowsText } from '../report/text/row';
import { withSandbox } from '../sandbox/node/process-sandbox';
import { readFolder } from '../sandbox/node/read-folder';
import { nodeSubmission } from '../sandbox/node/submission';

declare module 'vitest' {
  interface TaskMeta {
    /** On a lesson's test file: how the reporter learns the verdicts. */
    lessonReport?: LessonReport;
  }
}

// The kit is built as CommonJS, which cannot import Vitest.
const { beforeEach, describe, test } = globalThis as unknown as typeof Vitest;

/** An error with no stack, as the kit's own lines would only distract. */
const errorOf = (name: string, text: string): Error =>
  Object.assign(new Error(`\n${text}`), { name, stack: '' });

/** Declares a test for each check of a lesson, one for the whole, and one that carries its pictures. */
export async function declareTests(course: Course, id: string, dir: string): Promise<void> {
  const lesson = lessonOf(course, id);
  const files = readFolder(dir);
  // Graded before the tests are declared, or Vitest would put a tick beside an unwritten function.
  const [report] = asAssigned(
    await withSandbox((sandbox) =>
      grade(nodeSubmission(course, files, sandbox), course, { lessons: [id] }),
    ),
  ).lessons;

  beforeEach(({ task }) => void (task.file.meta.lessonReport = report));

  for (const checks of byFunction(report)) {
    describe(checks[0].function, { todo: isUnwritten(checks) }, () => {
      for (const check of checks) {
        test(check.title, { todo: check.status === 'todo' }, async ({ annotate }) => {
          if (report.note) await annotate(report.note);
          if (!hasPassed(check)) throw errorOf(check.status, failureText(check, files));
        });
      }
    });
  }

  // What is not written has not failed, but it must not leave the lesson green either.
  test('the lesson is finished', () => {
    if (!isFinished(report)) throw errorOf('unfinished', rowsText(verdictRows(report, files)));
  });

  test('pictures', async ({ annotate, skip }) => {
    const { pngOf } = await import('../figures/png');
    const data = await course.datasets(dataFilesIn(dir));
    const drawings = await withSandbox((sandbox) =>
      drawLesson(lesson, report, nodeSubmission(course, files, sandbox), data),
    );
    for (const drawing of drawings) {
      const { plots, columns } = panelsOf(drawing);
      const caption = [drawing.title, drawing.message].filter(Boolean).join(': ');
      if (plots.length === 0) await annotate(caption);
      else await annotate(caption, { contentType: 'image/png', body: await pngOf(plots, columns) });
    }
    skip(
      drawings.every(({ plots }) => plots.length === 0),
      'nothing to draw yet',
    );
  });
}
