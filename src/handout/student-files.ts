import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { kitPath } from '../common/kit';
import type { Course, Lesson } from '../course/course';

/** These lessons and all before the last of them, any of which they may import. */
export const lessonsUpTo = ({ lessons }: Course, ids: readonly string[]): Lesson[] =>
  lessons.slice(0, lessons.findLastIndex(({ id }) => ids.includes(id)) + 1);

/** The stubs, and the files that come with them, by name. */
export function starterFiles(course: Course, ids: readonly string[]): Map<string, Buffer> {
  const paths = [...course.given, ...lessonsUpTo(course, ids).map(({ paths }) => paths.stub)];
  return new Map(paths.map((path) => [basename(path), readFileSync(kitPath(path))]));
}

/** The files of a new student folder, by name. */
export function studentFiles(course: Course, ids: readonly string[]): Map<string, Buffer | string> {
  // npm leaves `.gitignore` and `.npmrc` out of a package, so templates spell the dot out.
  const templates = readdirSync(kitPath('templates', 'student')).map(
    (name) =>
      [name.replace(/^dot-/, '.'), readFileSync(kitPath('templates', 'student', name))] as const,
  );
  return new Map<string, Buffer | string>([
    ...templates,
    ...Object.entries(course.subject?.templates ?? {}),
    ...starterFiles(course, ids),
  ]);
}
