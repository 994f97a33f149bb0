import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { stemOf } from '../sandbox/resolve';
import { kitPath } from '../common/kit';
import { course } from '../common/lesson-of';

/** npm leaves `.gitignore` and `.npmrc` out of a package, so templates spell the dot out. */
const nameOf = (template: string): string => basename(template).replace(/^dot-/, '.');

const filesIn = (...parts: string[]): string[] =>
  readdirSync(kitPath(...parts)).map((name) => kitPath(...parts, name));

/** The lessons that these cannot need. A lesson may import any that is before it. */
export function lessonsAfter(lessonIds: readonly string[]): string[] {
  const ids = course.map(({ id }) => id);
  return ids.slice(ids.findLastIndex((id) => lessonIds.includes(id)) + 1);
}

/** Where each file of a student folder comes from. */
export function templatesFor(lessonIds: readonly string[]): Map<string, string> {
  const later = lessonsAfter(lessonIds);
  const paths = [...filesIn('starter'), ...filesIn('templates', 'student')];
  const wanted = paths.filter((path) => !later.includes(stemOf(basename(path))));
  return new Map(wanted.map((path) => [nameOf(path), path]));
}
