// Work that goes ungraded because of its file's name, such as `lloyd (1).ts` beside the stub.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Course, Lesson } from '../../course/course';
import { stubOf } from '../../course/lesson-files';
import type { Row } from '../../report/text/row';
import { findFile, stemOf } from '../../sandbox/resolve';
import { MAX_FILE_CHARACTERS, type StudentFiles } from '../../sandbox/sandbox';
import { sourceText } from '../../sandbox/source-text';

/** Notepad and some browsers add `.txt`, and a name may lose its extension altogether. */
const PLAIN_TEXT = /^[^.]+$|^[^.].*\.txt$/i;

/** The files beside the lessons that may hold code, though their names do not say so. */
export const plainFilesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && PLAIN_TEXT.test(entry.name))
    .map(({ name }) => name);

function plainTexts(folder: string): [name: string, text: string][] {
  try {
    return plainFilesIn(folder)
      .filter((name) => statSync(join(folder, name)).size <= MAX_FILE_CHARACTERS)
      .map((name) => [name, sourceText(readFileSync(join(folder, name)))]);
  } catch {
    // This is only advice, so a file that is locked or gone must not cost the verdict.
    return [];
  }
}

/** Without comments, and whatever else a formatter changes. */
const bare = (text: string): string => text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|[\s;,'"]+/g, '');

function holdsLesson({ id, ...lesson }: Lesson, name: string, text: string): boolean {
  const functions = Object.keys(lesson.functions);
  const declared = functions.filter((each) =>
    new RegExp(`\\b(function|const|let|var) ${each}\\b`).test(text),
  );
  const words = name.toLowerCase().split(/[^a-z]+/);
  const isNamedAlike = words.some((word) => word.includes(id) || distance(word, id) <= 2);
  return isNamedAlike ? declared.length > 0 : declared.length === functions.length;
}

/** For each lesson whose own file is untouched or missing, the other files that seem to hold it. */
export function misnamedRows(
  course: Course,
  folder: string,
  files: StudentFiles,
  lessons: readonly Lesson[],
): Row[] {
  const graded = new Set(course.lessons.map(({ id }) => findFile(files, id)));
  const answers = [...graded].map((path) => files.get(path ?? '')).join('\n');
  // Importing `./lloyd` leads to the stub, and not to a `lloyd.js` beside it.
  const isHelper = (stem: string): boolean =>
    course.lessons.every(({ id }) => id !== stem) &&
    new RegExp(`\\./${RegExp.escape(stem)}[.'"]`).test(answers);
  const others = [...files, ...plainTexts(folder)].filter(
    ([name]) => !name.includes('/') && !graded.has(name),
  );
  return lessons.flatMap((lesson): Row[] => {
    const holders = others.filter(([name, text]) => holdsLesson(lesson, name, text));
    if (holders.length === 0) return [];
    const stub = bare(stubOf(lesson));
    const isUntouched = (text: string): boolean => ['', stub].includes(bare(text));
    const own = findFile(files, lesson.id);
    if (own && !isUntouched(files.get(own)!)) return [];
    const names = holders
      .filter(([name, text]) => !isUntouched(text) && !isHelper(stemOf(name)))
      .map(([name]) => `"${name}"`);
    if (names.length === 0) return [];
    const rename = `Rename ${names.length > 1 ? 'the right one' : 'it'} to ${lesson.id}.ts`;
    const text = `Your work seems to be in ${names.join(' or ')}, which is not graded. ${rename}${own ? ', in place of the untouched file' : ''}.`;
    return [{ lead: '! ', text, tone: 'advice' }];
  });
}
