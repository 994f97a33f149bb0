import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { KIT_FOLDER } from '../common/kit';
import { course } from '../common/lesson-of';

export const WORK = 'work';

const holdsLessons = (folder: string): boolean =>
  course.some(
    ({ id }) => existsSync(join(folder, `${id}.ts`)) || existsSync(join(folder, `${id}.js`)),
  );

/** The nearest folder above that the kit has been at home in. */
function homeAbove(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  return existsSync(join(parent, KIT_FOLDER)) && holdsLessons(parent) ? parent : homeAbove(parent);
}

/** The student folder that a command typed in `from` means: itself, its `work/`, or one around it. */
export const defaultFolder = (from: string): string | undefined =>
  [resolve(from), resolve(from, WORK)].find(holdsLessons) ?? homeAbove(resolve(from));
