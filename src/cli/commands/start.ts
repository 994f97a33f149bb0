import { resolve } from 'node:path';
import type { Course } from '../../course/course';
import { WORK } from '../../terminal/default-folder';
import { makeFolder } from '../folder/make-folder';
import { watch, type WatchOptions } from './watch';

/** `npm start`: npm would follow an exit status of 1 with an error report of its own. */
export async function start(
  course: Course,
  name: string | undefined,
  options: WatchOptions,
): Promise<void> {
  const dir = resolve(options.dir ?? WORK);
  makeFolder(course, dir);
  await watch(course, name, { ...options, dir });
  process.exitCode = 0;
}
