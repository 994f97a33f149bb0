import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { KIT_FOLDER } from '../common/kit';
import { writeWhole } from '../common/new-file';
import { realPath } from '../common/real-path';
import { UsageError } from '../common/usage-error';
import type { Course } from '../course/course';

export const WORK = 'work';

const COURSE_FORMAT = 1;

const courseFileIn = (folder: string): string => join(folder, KIT_FOLDER, 'course.json');

/** The folder of the course that a student folder was made for, unless that is the kit's own. */
export function rememberedCourse(folder: string): string | undefined {
  const file = courseFileIn(folder);
  if (!existsSync(file)) return undefined;
  try {
    const { formatVersion, course } = JSON.parse(readFileSync(file, 'utf8').trim());
    if (formatVersion === COURSE_FORMAT) return resolve(realPath(folder), course);
  } catch {
    // Reported below, like a format that is not known.
  }
  throw new UsageError(`${file} cannot be read. Delete it, and run init --course again.`);
}

/** The path is relative, so that the two folders can move together. */
export function rememberCourse({ origin }: Course, folder: string): void {
  if (!origin) return;
  const stored = {
    formatVersion: COURSE_FORMAT,
    course: relative(realPath(folder), origin.dir),
  };
  writeWhole(courseFileIn(folder), `${JSON.stringify(stored, null, 2)}\n`);
}

const holdsLessons = (course: Course, folder: string): boolean =>
  existsSync(courseFileIn(folder)) ||
  course.lessons.some(
    ({ id }) => existsSync(join(folder, `${id}.ts`)) || existsSync(join(folder, `${id}.js`)),
  );

/** The nearest folder above that the kit has been at home in. */
function homeAbove(course: Course, folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  return existsSync(join(parent, KIT_FOLDER)) && holdsLessons(course, parent)
    ? parent
    : homeAbove(course, parent);
}

/** The student folder that a command typed in `from` means: itself, its `work/`, or one around it. */
export const defaultFolder = (course: Course, from: string): string | undefined =>
  [from, join(from, WORK)].map(realPath).find((folder) => holdsLessons(course, folder)) ??
  homeAbove(course, realPath(from));
