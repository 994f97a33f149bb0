// Runs inside Vitest's worker. It grades with the same engine, and only retells the report as tests.
import type * as Vitest from 'vitest';
import { datasetsIn } from '../../datasets/folder';
import { course } from '../../lessons';
import { asAssigned } from '../classroom/assignment';
import { lessonOf } from '../common/lesson-of';
import { drawLesson } from '../figures/draw';
import { panelsOf } from '../figures/drawing';
import { grade } from '../grading/grade';
import { headingsOf } from '../grading/grader';
import { hasPassed, isFinished, type LessonReport } from '../grading/report';
import type { Submission } from '../grading/submission';
import { failureText } from '../report/text/failure';
import { verdictRows } from '../report/text/report';
import { rowsText } from '../report/text/row';
import { processSandbox } from '../sandbox/node/process-sandbox';
import { readFolder } from '../sandbox/node/read-folder';
import { nodeSubmission } from '../sandbox/node/submission';
import type { Sandbox, StudentFiles } from '../sandbox/sandbox';

declare module 'vitest' {
  interface TaskMeta {
    /** On a lesson's test file: how the reporter learns the verdicts. */
    lessonReport?: LessonReport;
  }
}

// The kit is built as CommonJS, which cannot import Vitest.
const { afterAll, beforeAll, describe, test } = globalThis as unknown as typeof Vitest;

/** An error with no stack, as the kit's own lines would only distract. */
const errorOf = (name: string, text: string): Error =>
  Object.assign(new Error(`\n${text}`), { name, stack: '' });

/** Declares a test for each check of a lesson, one for the whole, and one that carries its pictures. */
export async function testLesson(id: string, dir: string): Promise<void> {
  const lesson = lessonOf(id);
  let sandbox: Sandbox | undefined;
  let files: StudentFiles;
  let submission: Submission;
  let report: LessonReport;

  beforeAll(async () => {
    sandbox = processSandbox();
    files = readFolder(dir);
    submission = nodeSubmission(files, sandbox);
    [report] = asAssigned(await grade(submission, course, { lessons: [id] })).lessons;
  });
  afterAll(() => sandbox?.close());

  for (const task of await lesson.grader()) {
    describe(task.name, () => {
      for (const heading of headingsOf(task)) {
        test(heading.title, async ({ annotate, skip, task: { file } }) => {
          file.meta.lessonReport = report;
          const check = report.checks.find((each) => each.id === heading.id);
          if (!check) return skip('it counts for nobody');
          if (report.note) await annotate(report.note);
          skip(check.status === 'todo', check.message);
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
    const drawings = await drawLesson(lesson, report, submission, datasetsIn(dir));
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
