import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { course } from '../../lessons';
import { UsageError } from './usage-error';

const holdsLessons = (folder: string): boolean =>
  course.some(
    ({ id }) => existsSync(join(folder, `${id}.ts`)) || existsSync(join(folder, `${id}.js`)),
  );

/** The folder that `--dir` names. Without it: this folder if it holds lessons, or else `work/`. */
export function studentFolder(dir: string | undefined): string {
  if (dir !== undefined) {
    if (statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return resolve(dir);
    throw new UsageError(`There is no folder "${dir}".`);
  }
  const found = ['.', 'work'].find(holdsLessons);
  if (found) return resolve(found);
  throw new UsageError(
    'There are no lesson files here. Make a student folder with `npx kmeans-kit init`, or name yours with --dir.',
  );
}
