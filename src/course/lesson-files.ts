// The files of a lesson that are shown or handed on.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { kitPath } from '../common/kit';
import { readFolder } from '../sandbox/node/read-folder';
import { sourceText } from '../sandbox/source-text';
import type { Course, Lesson } from './course';
import { CourseError } from './course-error';

export const stubOf = ({ paths }: Lesson): string => readFileSync(kitPath(paths.stub), 'utf8');

/** Its Markdown. Without any, the stub says what to do. */
export const textOf = ({ id, title, paths }: Lesson): string =>
  paths.text
    ? sourceText(readFileSync(kitPath(paths.text, 'README.md')))
    : `# ${title}\n\nThis lesson has no text. The comments in \`${id}.ts\` say what to write.\n`;

/** A picture that its text shows. */
export function pictureOf({ paths }: Lesson, file: string): Buffer {
  const path = kitPath(paths.text!, file);
  if (/\.png$/i.test(file) && existsSync(path)) return readFileSync(path);
  throw new CourseError(
    `${kitPath(paths.text!, 'README.md')} shows ${file}, which must be a PNG file in that folder.`,
  );
}

/** The reference as a student's folder, with its helpers. Empty in a kit that was handed out. */
export function solutionsOf({ lessons }: Course): Record<string, string> {
  const folders = new Set(
    lessons.flatMap(({ paths }) => (paths.solution ? dirname(kitPath(paths.solution)) : [])),
  );
  return Object.fromEntries([...folders].flatMap((folder) => [...readFolder(folder)]));
}
