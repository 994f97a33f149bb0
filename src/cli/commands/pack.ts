import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { applyConfig } from '../../classroom/apply-config';
import { readConfig } from '../../classroom/config-file';
import { gradeWork } from '../../classroom/grade-work';
import { ANSWERS_FILE } from '../../classroom/intake/find-work';
import type { MarkedLesson } from '../../classroom/mark-lesson';
import { PACK_NAME, packWork, workInZip } from '../../classroom/pack';
import { lossesIn } from '../../classroom/review';
import { lessonOf } from '../../common/lesson-of';
import { UsageError } from '../../common/usage-error';
import { standingOf } from '../../report/standing';
import { lessonRow } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';
import { readFolder } from '../../sandbox/node/read-folder';
import { sourceText } from '../../sandbox/source-text';
import { shownPath } from '../command-line';
import { studentFolder } from '../student-folder';
import { print, printCommand } from '../terminal';

export interface PackOptions {
  dir?: string;
  config?: string;
}

/** Notepad adds `.txt` unasked. */
function answersIn(folder: string): string | undefined {
  const names = [ANSWERS_FILE, 'Answers.md', `${ANSWERS_FILE}.txt`, 'answers.txt'];
  const path = names.map((name) => join(folder, name)).find(existsSync);
  return path && sourceText(readFileSync(path));
}

function unwrittenIn(lessons: readonly MarkedLesson[]): string[] {
  return lessons.flatMap(({ id, report }) => {
    const todo = report.checks.filter(({ status, maxScore }) => status === 'todo' && maxScore > 0);
    const names = [...new Set(todo.map((check) => check.function))];
    return names.length > 0 ? `Not written yet in ${id}.ts: ${names.join(', ')}.` : [];
  });
}

export async function pack(options: PackOptions): Promise<void> {
  const folder = studentFolder(options.dir);
  // The student's own `check` shows everything too.
  const config = { ...(await readConfig(options.config)), feedback: 'full' as const };
  const zip = packWork(readFolder(folder), answersIn(folder));
  // What is graded is the zip, found and read just as the instructor's `grade` will.
  const work = await workInZip(zip, PACK_NAME);
  if (Object.keys(work.files).length === 0) {
    throw new UsageError(`${folder} has no lesson file to hand in.`);
  }
  const path = join(folder, PACK_NAME);
  writeFileSync(path, zip);

  const report = await gradeWork(work, config);
  const marks = applyConfig(config, report);
  const table = marks.lessons.map(({ id, score, maxScore, report: graded }) =>
    lessonRow(lessonOf(id), { ...standingOf(graded), score, maxScore }),
  );
  const missing = [
    ...work.problems,
    ...lossesIn(work, report, config),
    ...unwrittenIn(marks.lessons),
    ...(work.answers?.trim() ? [] : [`There is no ${ANSWERS_FILE}. Add one if it was asked for.`]),
  ];
  const sum: Row = { text: 'Total', tone: 'heading', score: `${marks.score}/${marks.maxScore}` };
  const notes = missing.map((text): Row => ({ text, lead: '! ', tone: 'advice' }));
  print(spaced([...table, sum], notes));
  printCommand('\nHand in this file:', shownPath(path));
}
