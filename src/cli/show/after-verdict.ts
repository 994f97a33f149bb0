// The part of `check` that runs the student's code again: the bug's place, and the trace.
import type { Course } from '../../course/course';
import type { LessonReport, Report } from '../../grading/report';
import { focusOf } from '../../report/standing';
import { BLANK } from '../../report/text/row';
import { traceRows, whereRows } from '../../report/text/where';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { print, terminalWidth } from '../../terminal/print';
import type { Graded } from '../folder/grade-folder';
import { typeProblems, type TypeProblem } from './type-advice';
import { placed, traceOfFocus, withFocusPlaced } from './where';

/** The report with a place for every function whose bug is found. */
export async function placedReport(
  course: Course,
  folder: string,
  { files, submission, report }: Graded,
): Promise<Report> {
  using sandbox = processSandbox();
  const lessons: LessonReport[] = [];
  for (const lesson of report.lessons) {
    const typeErrors = (): Promise<TypeProblem[]> =>
      typeProblems(course, folder, submission, [lesson.id]);
    lessons.push(
      await placed({ course, files, sandbox }, lesson, { seed: report.seed, typeErrors }),
    );
  }
  return { ...report, lessons };
}

export async function printAfterVerdict(
  course: Course,
  { files, report: { seed } }: Graded,
  failing: readonly LessonReport[],
  {
    where,
    trace,
    problems,
  }: { where: boolean; trace?: boolean; problems?: Promise<TypeProblem[]> },
): Promise<void> {
  using sandbox = processSandbox();
  const work = { course, files, sandbox };
  const typeErrors = async (): Promise<TypeProblem[]> => (await problems) ?? [];
  for (const graded of failing) {
    const lesson = where ? await withFocusPlaced(work, graded, { seed, typeErrors }) : graded;
    const focus = focusOf(lesson)!;
    if (focus.where)
      print([BLANK, { text: `Where ${focus.function} goes wrong:` }, ...whereRows(focus, files)]);
    if (trace) print([BLANK, ...traceRows(await traceOfFocus(work, lesson), terminalWidth())]);
  }
  if (trace && failing.length === 0) print([BLANK, ...traceRows(undefined, terminalWidth())]);
}
