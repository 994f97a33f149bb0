import { statSync } from 'node:fs';
import { realPath } from '../common/real-path';
import { UsageError } from '../common/usage-error';
import type { Course } from '../course/course';
import { courseWords, kitCommand } from './command-line';
import { defaultFolder } from './default-folder';

/** The folder that `--dir` names. Without it: this folder if it holds lessons, or else `work/`. */
export function studentFolder(course: Course, dir: string | undefined): string {
  if (dir !== undefined) {
    if (statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return realPath(dir);
    throw new UsageError(`There is no folder "${dir}".`);
  }
  const found = defaultFolder(course, '.');
  if (found) return found;
  throw new UsageError(
    `There are no lesson files here. Name your folder with --dir, or make one: ${[kitCommand(), 'init', ...courseWords(course)].join(' ')}`,
  );
}
