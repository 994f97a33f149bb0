import { lessonOf } from '../../common/lesson-of';
import { isFinished, type LessonReport } from '../../grading/report';
import { focusOf, isUntried, lessonInHand, standingOf } from '../../report/standing';
import { reportRows } from '../../report/text/report';
import { BLANK, spaced } from '../../report/text/row';
import { commandFor } from '../../terminal/command-line';
import type { CheckOptions } from '../commands/check';
import type { Graded } from '../folder/grade-folder';
import { misnamedRows } from '../folder/misnamed';
import { keepsProgress } from '../folder/progress';
import { print, printCommand } from '../../terminal/print';
import { keepVerdicts } from '../folder/standings';

function printNextSteps(folder: string, lesson: LessonReport, seed: number | undefined): void {
  if (isUntried(lesson.checks)) return;
  const focus = focusOf(lesson);
  console.log();
  if (focus?.status === 'todo') printCommand('The lesson:', commandFor(folder, 'read', lesson.id));
  printCommand('A hint:    ', commandFor(folder, 'hint', lesson.id));
  if (focus?.counterexample) {
    const sameSeed = seed === undefined ? [] : ['--seed', `${seed}`];
    const command = commandFor(folder, 'check', lesson.id, ...sameSeed, '--write-test');
    printCommand('To debug:  ', command);
  }
}

/** All that `check` does once the grading is done. */
export async function showCheck(
  folder: string,
  { files, submission, report }: Graded,
  { json, seed, types = process.stdout.isTTY, writeTest, named }: CheckOptions & { named: boolean },
): Promise<void> {
  if (keepsProgress(folder)) keepVerdicts(folder, files, submission, report.lessons);
  if (json) return console.log(JSON.stringify(report));

  const inHand = lessonInHand(report.lessons.map(standingOf), false);
  const opened = named ? report.lessons : report.lessons.filter((_, i) => i === inHand);
  const lessons = report.lessons.map(({ id }) => lessonOf(id));
  print(spaced(reportRows(report, opened, files), misnamedRows(folder, files, lessons)));
  const unfinished = opened.find((lesson) => !isFinished(lesson));
  if (writeTest) {
    const { writeDebugTest } = await import('../debug/write');
    const { rows, commands } = writeDebugTest(folder, unfinished ?? opened[0], report.seed);
    print([BLANK, ...rows]);
    for (const command of commands) printCommand(' ', command);
  } else if (unfinished) printNextSteps(folder, unfinished, seed);

  // The verdict has already named a syntax error.
  const typed = opened.filter(({ checks }) => !isUntried(checks)).map(({ id }) => id);
  if (types && typed.length > 0) {
    const advice = await (await import('./type-advice')).typeAdviceRows(folder, submission, typed);
    if (advice.length > 0) print([BLANK, ...advice]);
  }
}
