// The only file here that needs Node.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { fileProblem, isFileError } from '../common/file-error';
import { writeWhole } from '../common/new-file';
import type { Course, Lesson } from '../course/course';
import { dataFilesIn } from '../figures/data-folder';
import { drawLesson } from '../figures/draw';
import { panelsOf, type Drawing } from '../figures/drawing';
import { summaryOf } from '../figures/summary';
import type { Submission } from '../grading/calls/submission';
import type { LessonReport } from '../grading/report';
import { html } from './html';
import { lessonHtml, type LessonView, type PanelOf } from './lesson';
import { overviewHtml } from './overview';
import { GENERATOR, pageHtml } from './page';
import { pollerHtml, REFRESH_FILE, refreshScript } from './refresh';

export interface ReportJob {
  course: Course;
  /** The lessons to show, each with its verdicts. The page shows no others. */
  lessons: readonly { lesson: Lesson; report: LessonReport }[];
  /** The code that was graded. It must stay open until the writing is done. */
  submission: Submission;
  /** The student's folder, whose `data/` may hold real data files. */
  dir: string;
  /** Default: `report/` in the student's folder. */
  out?: string;
  /** Make an open page follow later writes. */
  live?: boolean;
}

export interface Picture extends Drawing {
  lesson: string;
  /** The PNG file. Missing when there is nothing to draw, and `message` says why. */
  path?: string;
}

export interface Written {
  page: string;
  pictures: Picture[];
}

/** The folder cannot take the report. The message says why. */
export class CannotWrite extends Error {}

const fileOf = (lesson: string, { id }: Drawing): string => `${lesson}-${id}.png`;

const versionOf = (drawing: Drawing): string =>
  createHash('sha256')
    .update(JSON.stringify(panelsOf(drawing)))
    .digest('hex')
    .slice(0, 12);

/** By path, the version that this process last wrote. Most saves change few pictures. */
const versionsOnDisk = new Map<string, string>();

async function writePicture(out: string, lesson: string, drawing: Drawing): Promise<Picture> {
  const path = join(out, fileOf(lesson, drawing));
  const { plots, columns } = panelsOf(drawing);
  if (plots.length === 0) return { ...drawing, lesson };
  if (versionsOnDisk.get(path) !== versionOf(drawing) || !existsSync(path)) {
    const { pngOf } = await import('../figures/png');
    writeWhole(path, await pngOf(plots, columns));
    versionsOnDisk.set(path, versionOf(drawing));
  }
  return { ...drawing, lesson, path };
}

/** Removes the pictures that an earlier version of the code earned, and no other file. */
async function removeStale(out: string, id: string, pictures: readonly Picture[]): Promise<void> {
  for (const file of await readdir(out)) {
    const picture = pictures.find((each) => fileOf(id, each) === file);
    const isCounterexample = file.startsWith(`${id}-`) && file.endsWith('-counterexample.png');
    if (picture ? !picture.path : isCounterexample) await rm(join(out, file), { force: true });
  }
}

/** The version in the address keeps a browser from showing the picture that it has cached. */
const imagesOf =
  (lesson: string): PanelOf =>
  (plot, i, drawing) => {
    const { columns } = panelsOf(drawing);
    const source = `${fileOf(lesson, drawing)}?${versionOf(drawing)}`;
    const place = `--column: ${i % columns}; --row: ${Math.floor(i / columns)}`;
    return html`<img src="${source}" alt="${summaryOf(plot)}" style="${place}" />`;
  };

async function write({
  course,
  lessons,
  submission,
  dir,
  live,
  ...job
}: ReportJob): Promise<Written> {
  const out = resolve(job.out ?? join(dir, 'report'));
  const page = join(out, 'index.html');
  const before = existsSync(page) ? await readFile(page, 'utf8') : '';
  if (before !== '' && !before.includes(GENERATOR)) {
    throw new CannotWrite(`${page} is not a report, so it was left alone. Choose another folder.`);
  }
  await mkdir(out, { recursive: true });

  const data = await course.datasets(dataFilesIn(dir));
  const views: LessonView[] = [];
  const pictures: Picture[] = [];
  for (const { lesson, report } of lessons) {
    const drawings = await drawLesson(lesson, report, submission, data);
    const written = await Promise.all(drawings.map((each) => writePicture(out, lesson.id, each)));
    await removeStale(out, lesson.id, written);
    pictures.push(...written);
    views.push({ number: lesson.number, title: lesson.title, report, drawings });
  }

  const sections = views.map((view) => lessonHtml(view, imagesOf(view.report.id)));
  const title = `Your ${course.title} report`;
  const parts = [overviewHtml(title, views), ...sections];
  const body = html`<main>${parts}</main>
    ${live && pollerHtml(parts)}`;
  writeWhole(page, pageHtml(title, body).markup);
  // A page that was live may still be open, and must not go on showing the old verdicts.
  const script = join(out, REFRESH_FILE);
  if (live || (before !== '' && existsSync(script))) writeWhole(script, refreshScript(parts));
  return { page, pictures };
}

const inTurn = pLimit(1);

/** Writes the lessons' pictures and their page. Calls take turns, so the latest one wins. */
export function writeReport(job: ReportJob): Promise<Written> {
  return inTurn(() => write(job)).catch((error: unknown) => {
    if (!isFileError(error)) throw error;
    throw new CannotWrite(`The report cannot be written. ${fileProblem(error)}`);
  });
}
