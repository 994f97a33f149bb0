import { course } from '../../lessons';
import { isFinished, type LessonReport, type Report } from '../grading/report';
import { commandFor } from './command-line';
import type { CheckOptions } from './commands/check';
import type { Graded } from './grade-folder';
import { keepsProgress } from './progress';
import { reportRows } from './render/report';
import { BLANK } from './render/row';
import { print, printCommand } from './render/terminal';
import { firstUnfinished, focusOf, isUntried, standingOf } from './standing';
import { keepVerdicts } from './verdicts';

/** Of the whole course, the lesson to show in full: the first with wrong code, or else the next. */
function worthOpening({ lessons }: Report): LessonReport[] {
  const next = firstUnfinished(lessons.map(standingOf), false);
  if (next < 0) return [];
  const isWrong = (each: LessonReport): boolean =>
    !isFinished(each) && focusOf(each)?.status !== 'todo';
  return [lessons.slice(next).find(isWrong) ?? lessons[next]];
}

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
  { json, seed, writeTest, named }: CheckOptions & { named: boolean },
): Promise<void> {
  if (keepsProgress(folder)) keepVerdicts(folder, files, submission, report.lessons);
  if (json) return console.log(JSON.stringify(report));

  const opened = named ? report.lessons : worthOpening(report);
  print(reportRows(report, course, opened, files));
  const unfinished = opened.find((lesson) => !isFinished(lesson));
  if (writeTest) {
    const { writeDebugTest } = await import('./debug/write');
    const { rows, commands } = writeDebugTest(folder, unfinished ?? opened[0], report.seed);
    print([BLANK, ...rows]);
    for (const command of commands) printCommand(' ', command);
  } else if (unfinished) printNextSteps(folder, unfinished, seed);
}
