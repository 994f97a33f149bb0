import { assignment } from '../../assignment/assignment';
import { hiddenText } from '../../assignment/hidden';
import { lessonOf, type Course } from '../../course/course';
import { isFinished, type LessonReport } from '../../grading/report';
import { focusOf, isUntried, lessonInHand, standingOf } from '../../report/standing';
import { reportRows } from '../../report/text/report';
import { BLANK, spaced } from '../../report/text/row';
import { commandFor } from '../../terminal/command-line';
import { print, printCommand } from '../../terminal/print';
import type { Graded } from '../folder/grade-folder';
import { misnamedRows } from '../folder/misnamed';
import { keepsProgress } from '../folder/progress';
import { keepVerdicts } from '../folder/standings';

export interface CheckOptions {
  dir?: string;
  seed?: number;
  json?: boolean;
  types?: boolean;
  where?: boolean;
  trace?: boolean;
  writeTest?: boolean;
}

function printNextSteps(
  course: Course,
  folder: string,
  lesson: LessonReport,
  seed: number | undefined,
): void {
  if (isUntried(lesson.checks)) return;
  const focus = focusOf(lesson);
  console.log();
  const { paths, hints } = lessonOf(course, lesson.id);
  if (focus?.status === 'todo' && paths.text)
    printCommand('The lesson:', commandFor(course, folder, 'read', lesson.id));
  if (hints[focus?.function ?? ''])
    printCommand('A hint:    ', commandFor(course, folder, 'hint', lesson.id));
  if (focus?.counterexample) {
    const sameSeed = seed === undefined ? [] : ['--seed', `${seed}`];
    const checkWith = (option: string): string =>
      commandFor(course, folder, 'check', lesson.id, ...sameSeed, option);
    printCommand('To trace:  ', checkWith('--trace'));
    printCommand('To debug:  ', checkWith('--write-test'));
  }
}

/** All that `check` does once the grading is done. */
export async function showCheck(
  course: Course,
  folder: string,
  graded: Graded,
  options: CheckOptions & { named: boolean },
): Promise<void> {
  const { files, submission, report } = graded;
  const { json, seed, trace, writeTest, named } = options;
  const isWatched = process.stdout.isTTY && !json;
  const { types = isWatched, where = isWatched } = options;
  if (keepsProgress(folder)) keepVerdicts(course, folder, files, submission, report.lessons);
  if (json) {
    const whole = where
      ? await (await import('./after-verdict')).placedReport(course, folder, graded)
      : report;
    return console.log(JSON.stringify(whole));
  }

  const inHand = lessonInHand(report.lessons.map(standingOf), false);
  const opened =
    named || report.lessons.length === 1
      ? report.lessons
      : report.lessons.filter((_, i) => i === inHand);
  const lessons = report.lessons.map(({ id }) => lessonOf(course, id));
  const hidden = hiddenText(
    assignment?.lessons.filter(({ id }) => lessons.some((each) => each.id === id)) ?? [],
  );
  print(
    spaced(
      reportRows(course, report, opened, files),
      hidden ? [{ text: hidden }] : [],
      misnamedRows(course, folder, files, lessons),
    ),
  );
  const unfinished = opened.find((lesson) => !isFinished(lesson));
  // The verdict has already named a syntax error.
  const typed = opened.filter(({ checks }) => !isUntried(checks)).map(({ id }) => id);
  const problems =
    types && typed.length > 0
      ? import('./type-advice').then((advice) =>
          advice.typeProblems(course, folder, submission, typed),
        )
      : undefined;
  const failing = opened.filter((lesson) => standingOf(lesson).started && !isFinished(lesson));
  if (trace || (where && failing.length > 0)) {
    const { printAfterVerdict } = await import('./after-verdict');
    await printAfterVerdict(course, graded, failing, { where, trace, problems });
  }

  if (writeTest) {
    const { writeDebugTest } = await import('../debug/write');
    const { rows, commands } = writeDebugTest(course, folder, unfinished ?? opened[0], report.seed);
    print([BLANK, ...rows]);
    for (const command of commands) printCommand(' ', command);
  } else if (unfinished) printNextSteps(course, folder, unfinished, seed);

  if (problems) {
    const advice = (await import('./type-advice')).typeAdviceRows(await problems);
    if (advice.length > 0) print([BLANK, ...advice]);
  }
}
