import { resolve } from 'node:path';
import { readConfig } from '../../assignment/config-file';
import type { Course } from '../../course/course';
import { count } from '../../grading/values/show';
import { isHere, kitCommand, shellWord, shownPath } from '../../terminal/command-line';
import { defaultFolder, WORK } from '../../terminal/default-folder';
import { print, printCommand } from '../../terminal/print';
import { makeFolder } from '../folder/make-folder';

export async function init(
  course: Course,
  dir: string | undefined,
  config?: string,
): Promise<void> {
  const asked = config === undefined ? undefined : (await readConfig(course, config)).questions;
  const folder = resolve(dir ?? defaultFolder(course, '.') ?? WORK);
  const { added, kept } = makeFolder(course, folder, asked);
  const place = isHere(folder) ? 'This folder' : shownPath(folder);
  const untouched = kept > 0 ? `, and left ${kept} as they were` : '';
  const text = `${place} is ready: added ${count(added, 'file')}${untouched}.`;
  print([{ lead: '✓ ', text, tone: 'good' }, { text: 'Open it in your editor, and then:' }]);
  if (!isHere(folder)) printCommand(' ', `cd ${shellWord(shownPath(folder))}`);
  printCommand(' ', kitCommand(folder));
}
