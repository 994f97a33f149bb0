import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ANSWERS_FILE,
  answersTemplate,
  isUntouched,
  questionsText,
  writtenQuestions,
} from '../../assignment/answers';
import { applyConfig } from '../../assignment/apply-config';
import type { Config } from '../../assignment/config';
import { courseIn, readConfig } from '../../assignment/config-file';
import { findAnswers } from '../../assignment/find-answers';
import { gradeWork } from '../../assignment/grade-work';
import { hiddenText } from '../../assignment/hidden';
import type { MarkedLesson } from '../../assignment/mark-lesson';
import { lossesIn } from '../../assignment/review';
import { KIT_FOLDER } from '../../common/kit';
import { listed } from '../../common/listed';
import { writeNew, writeWhole } from '../../common/new-file';
import { UsageError } from '../../common/usage-error';
import { lessonOf, type OpenCourse } from '../../course/course';
import { diskEntries } from '../../intake/disk';
import { isDocument } from '../../intake/file-kinds';
import { isWrittenByKit } from '../../intake/kits-own';
import { PACK_NAME, packWork, workInZip } from '../../intake/pack';
import { MAX_MEGABYTES } from '../../intake/unpack';
import { standingOf } from '../../report/standing';
import { lessonRow } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';
import { readFolder } from '../../sandbox/node/read-folder';
import { sourceText } from '../../sandbox/source-text';
import { shownPath } from '../../terminal/command-line';
import { courseMeant, type FolderOptions } from '../../terminal/options';
import { print, printCommand } from '../../terminal/print';
import { studentFolder } from '../../terminal/student-folder';
import { answersFilesIn } from '../folder/answers';

export interface PackOptions extends FolderOptions {
  config?: string;
}

/** Makes the file if questions are asked and there is none. Of several, one that was written in counts. */
function answersIn(folder: string, { questions }: Config): { name?: string; answers?: string } {
  const template = answersTemplate(questions);
  if (template && answersFilesIn(folder).length === 0)
    writeNew(join(folder, ANSWERS_FILE), template);
  const files = answersFilesIn(folder).map((name) => ({
    name,
    answers: sourceText(readFileSync(join(folder, name))),
  }));
  return files.find(({ answers }) => !isUntouched(answers)) ?? files[0] ?? {};
}

function unansweredIn(
  text: string | undefined,
  { questions }: Config,
  hasDocuments: boolean,
): string[] {
  if (!questions) {
    return text?.trim() || hasDocuments
      ? []
      : [`There is no ${ANSWERS_FILE}. Add one if it was asked for.`];
  }
  const found = findAnswers(questions, text);
  return writtenQuestions(questions).flatMap(({ id, title }, i) => {
    if (found.get(id)) return [];
    return found.get(id) === ''
      ? `Question ${i + 1} is empty in ${ANSWERS_FILE}: ${title}`
      : `It is unclear where ${ANSWERS_FILE} answers question ${i + 1}. Put it under one heading "## ${i + 1}".`;
  });
}

/** Answers in another form: PDF, Word, text or pictures. */
async function documentsIn(folder: string, except?: string): Promise<Map<string, Uint8Array>> {
  const entries = (await Array.fromAsync(diskEntries(folder)))
    .filter(({ kind, path }) => kind === 'file' && isDocument(path) && !isWrittenByKit(path))
    // What a student gave the figures to draw, such as a photo, is theirs and no answer.
    .filter(({ path }) => !path.startsWith('data/'))
    .filter(({ path }) => path.toLowerCase() !== except?.toLowerCase());
  if (entries.reduce((sum, { size }) => sum + size, 0) > (MAX_MEGABYTES * 1e6) / 2) {
    const [largest] = entries.toSorted((a, b) => b.size - a.size);
    throw new UsageError(
      `The documents and pictures in ${folder} are over ${MAX_MEGABYTES / 2} MB. The largest is ${largest.path}.`,
    );
  }
  return new Map(
    await Array.fromAsync(entries, async ({ path, read }) => [path, await read()] as const),
  );
}

function unwrittenIn(lessons: readonly MarkedLesson[]): string[] {
  return lessons.flatMap(({ id, report }) => {
    const todo = report.checks.filter(({ status, maxScore }) => status === 'todo' && maxScore > 0);
    const names = [...new Set(todo.map((check) => check.function))];
    return names.length > 0 ? `Not written yet in ${id}.ts: ${names.join(', ')}.` : [];
  });
}

export async function pack(open: OpenCourse, options: PackOptions): Promise<void> {
  const course = await courseMeant(open, {
    ...options,
    course: options.course ?? (await courseIn(options.config)),
  });
  const folder = studentFolder(course, options.dir);
  // The student's own `check` shows everything too.
  const config = { ...(await readConfig(course, options.config)), feedback: 'full' as const };
  const { name, answers } = answersIn(folder, config);
  const documents = await documentsIn(folder, name);
  const sent = new Map(documents);
  // Hints and quiz answers, for the site to go on from. `grade` passes over the file.
  const progress = `${KIT_FOLDER}/progress.json`;
  if (existsSync(join(folder, progress))) sent.set(progress, readFileSync(join(folder, progress)));
  const zip = packWork(readFolder(folder), answers, sent);
  // What is graded is the zip, found and read just as the instructor's `grade` will.
  const work = await workInZip(course.lessons, zip, PACK_NAME);
  if (Object.keys(work.files).length === 0) {
    throw new UsageError(`${folder} has no lesson file to hand in.`);
  }
  const path = join(folder, PACK_NAME);
  writeWhole(path, zip);

  const report = await gradeWork(course, work, config);
  const marks = applyConfig(config, report);
  const table = marks.lessons.map(({ id, score, maxScore, report: graded }) =>
    lessonRow(lessonOf(course, id), { ...standingOf(graded), score, maxScore }),
  );
  const missing = [
    ...work.problems,
    ...lossesIn(work, report, config),
    ...unwrittenIn(marks.lessons),
    ...unansweredIn(work.answers, config, documents.size > 0),
  ];
  const sum: Row = { text: 'Total', tone: 'heading', score: `${marks.score}/${marks.maxScore}` };
  const notes = missing.map((text): Row => ({ text, lead: '! ', tone: 'advice' }));
  const along = documents.size > 0 ? [`Packed too: ${listed([...documents.keys()], 20)}.`] : [];
  print(
    spaced(
      [...table, sum],
      notes,
      [
        ...work.remarks,
        ...along,
        marks.maxScore < config.total ? hiddenText(config.lessons) : '',
        questionsText(config.questions),
      ]
        .filter(Boolean)
        .map((text) => ({ text })),
    ),
  );
  printCommand('\nHand in this file:', shownPath(path));
}
