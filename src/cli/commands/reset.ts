import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KIT_FOLDER } from '../../common/kit';
import { writeNumbered, writeWhole } from '../../common/new-file';
import type { Course } from '../../course/course';
import { stubOf } from '../../course/lesson-files';
import { readFolder } from '../../sandbox/node/read-folder';
import { findFile } from '../../sandbox/resolve';
import { lessonNamed } from '../../terminal/arguments';
import { shownPath } from '../../terminal/command-line';
import { print } from '../../terminal/print';
import { studentFolder } from '../../terminal/student-folder';
import { refuseNewerFolder } from '../folder/progress';

export function reset(course: Course, name: string, { dir }: { dir?: string }): void {
  const lesson = lessonNamed(course, name);
  const folder = studentFolder(course, dir);
  refuseNewerFolder(folder);
  const path = join(folder, `${lesson.id}.ts`);
  const stub = stubOf(lesson);
  const work = existsSync(path) ? readFileSync(path) : undefined;
  if (work?.toString() === stub)
    return print([{ text: `${shownPath(path)} is the stub already.` }]);

  const copyPath = (n: number): string =>
    join(folder, KIT_FOLDER, 'copies', `${lesson.id}-${n}.ts`);
  const copy = work && writeNumbered(copyPath, work);
  // Work under another name, such as lloyd.js, stays where it is. The stub then comes before it.
  const other = work ? undefined : findFile(readFolder(folder), lesson.id);
  writeWhole(path, stub);
  print([{ lead: '✓ ', text: `${shownPath(path)} is the stub again.`, tone: 'good' }]);
  if (copy) print([{ text: `What you had is in ${shownPath(copy)}` }]);
  if (other) print([{ text: `What you had is still in ${other}, which is no longer graded.` }]);
}
