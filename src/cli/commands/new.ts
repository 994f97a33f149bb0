import { resolve } from 'node:path';
import { addCourse, addLesson, linkKit } from '../../course/scaffold';
import { isHere, kitCommand, shellWord, shownPath } from '../../terminal/command-line';
import { print, printCommand } from '../../terminal/print';
import { linkCommands } from '../folder/make-folder';

function announce(folder: string, files: readonly string[], ...command: string[]): void {
  const place = isHere(folder) ? 'This folder' : shownPath(folder);
  const text = files.length > 0 ? `${place} has these new files:` : `${place} is a course already.`;
  print([
    { lead: '✓ ', text, tone: 'good' },
    ...files.map((file) => ({ lead: '    ', text: file })),
    { text: 'Make it your own, and then test it:' },
  ]);
  if (!isHere(folder)) printCommand(' ', `cd ${shellWord(shownPath(folder))}`);
  printCommand(' ', [kitCommand(folder), ...command].join(' '));
}

export function newCourse(dir: string): void {
  const folder = resolve(dir);
  const files = addCourse(folder);
  linkCommands(folder);
  linkKit(folder);
  announce(folder, files, 'prove');
}

export function newLesson(dir: string, name: string): void {
  announce(resolve(dir), addLesson(dir, name), 'prove', name);
}
