import type { Lesson } from '../course/course';
import { isSourceFile, stemOf } from '../sandbox/resolve';
import { nameOf } from './entry';

/** What Canvas, browsers and file managers add to a second file of one name. */
const COPY_MARK = /(-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[- ]\d+|[ +_]?\(\d+\)|[- ]+copy)$/i;

export interface FileName {
  /** The name as code would import it: without `.txt` or a doubled extension. */
  name: string;
  /** Without extension and copy marks. */
  stem: string;
  extension: string;
  /** 0 for a plain name, and higher for a later copy. */
  copy: number;
}

export function readName(path: string): FileName {
  const name = nameOf(path)
    .slice(-255)
    .replace(/\.txt$/i, '')
    .replace(/\.([tj]s)([- ]\(?\d+\)?|\.\1)$/i, (_, type, mark) =>
      mark.startsWith('.') ? `.${type}` : `${mark}.${type}`,
    );
  const extension = /\.\w+$/.exec(name)?.[0] ?? '';
  let stem = name.slice(0, name.length - extension.length).trim();
  let copy = 0;
  for (let mark; (mark = COPY_MARK.exec(stem)); stem = stem.slice(0, mark.index)) {
    copy += mark[0].length > 30 ? 8 : Number(/\d+/.exec(mark[0])?.[0] ?? 1);
  }
  return { name, stem, extension: extension.toLowerCase(), copy };
}

/** Tests and declarations are named after a lesson too, but are not the lesson. */
export const isCode = ({ name }: FileName): boolean =>
  isSourceFile(name) && !/\.(d|test|spec)$/i.test(stemOf(name));

/** 0 for lloyd.ts and `Lloyd (1).ts`, 1 for `02_lloyd_final.ts` and lloyd.txt, and else undefined. */
export function doubtThatIs(lesson: string, file: FileName): number | undefined {
  const stem = file.stem.toLowerCase();
  if (stem === lesson && file.extension === '') return 1;
  if (!isCode(file)) return undefined;
  // A lesson's own name may end like a copy's, as in part-2.
  const isCopy =
    file.name.toLowerCase().startsWith(lesson) &&
    readName(file.name.slice(lesson.length)).stem === '';
  if (stem === lesson || isCopy) return 0;
  return stem.split(/[^a-z]+/).includes(lesson) ? 1 : undefined;
}

/** All that it takes to tell a lesson's file. */
export type KnownLesson = Pick<Lesson, 'id' | 'functions'>;

export const functionsAmong = (names: ReadonlySet<string>, lesson: KnownLesson): string[] =>
  Object.keys(lesson.functions).filter((name) => names.has(name));

/** Half of the lesson's functions tell, but one does not: any helper may export a `mean`. */
export function exportsLesson(exports: ReadonlySet<string>, lesson: KnownLesson): boolean {
  const all = Object.keys(lesson.functions).length;
  return functionsAmong(exports, lesson).length >= Math.max(Math.min(2, all), all / 2);
}

export const isLesson = (lessons: readonly KnownLesson[], file: FileName): boolean =>
  lessons.some(({ id }) => doubtThatIs(id, file) !== undefined);
