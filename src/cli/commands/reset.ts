import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { lessonNamed } from '../arguments';
import { shownPath } from '../command-line';
import { writeNumbered } from '../new-file';
import { KIT_FOLDER, refuseNewerFolder } from '../progress';
import { print } from '../render/terminal';
import { studentFolder } from '../student-folder';
import { stubOf } from '../verdicts';

export function reset(name: string, { dir }: { dir?: string }): void {
  const lesson = lessonNamed(name);
  const folder = studentFolder(dir);
  refuseNewerFolder(folder);
  const path = join(folder, `${lesson.id}.ts`);
  const stub = stubOf(lesson);
  const work = existsSync(path) ? readFileSync(path) : undefined;
  if (work?.toString() === stub)
    return print([{ text: `${shownPath(path)} is the stub already.` }]);

  const copyPath = (n: number): string =>
    join(folder, KIT_FOLDER, 'copies', `${lesson.id}-${n}.ts`);
  const copy = work && writeNumbered(copyPath, work);
  writeFileSync(path, stub);
  print([{ lead: '✓ ', text: `${shownPath(path)} is the stub again.`, tone: 'good' }]);
  if (copy) print([{ text: `What you had is in ${shownPath(copy)}` }]);
}
