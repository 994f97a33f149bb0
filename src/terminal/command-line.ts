import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { kitPath } from '../common/kit';
import type { Course } from '../course/course';
import { defaultFolder, rememberedCourse } from './default-folder';

const onWindows = process.platform === 'win32';

/** Where the student typed. `npm start` runs its script in the package's folder instead. */
const whereTyped = (): string =>
  (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || process.cwd();

/** A path as the student would write it: from where they are, unless it is far away. */
export function shownPath(path: string): string {
  const near = relative(whereTyped(), path) || '.';
  return near.startsWith(join('..', '..')) ? path : near;
}

/** One word of a command. Forward slashes work in every shell, and backslashes do not. */
export function shellWord(path: string): string {
  const word = path.split(sep).join('/').replace(/^-/, './-');
  if (/^[\p{L}\p{M}\d_./:+-]+$/u.test(word)) return word;
  if (!onWindows) return `'${word.replaceAll("'", "'\\''")}'`;
  // Only double quotes suit both cmd and PowerShell, but PowerShell expands `$` inside them.
  return /[$`]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}

/** Whether `npx` finds the kit on this machine. Otherwise it would ask the registry for the name. */
function npxFindsKit(folder: string): boolean {
  if (existsSync(join(folder, 'node_modules', '.bin', 'kmeans-kit'))) return true;
  return dirname(folder) !== folder && npxFindsKit(dirname(folder));
}

/** Stock PowerShell refuses to run `npx`, which is a script there. */
export const NPX = onWindows ? 'npx.cmd' : 'npx';

/** What starts the kit from a folder, by default the one that the student is in. */
export function kitCommand(from: string = whereTyped()): string {
  if (npxFindsKit(from)) return `${NPX} kmeans-kit`;
  return `node ${shellWord(shownPath(kitPath('dist', 'kmeans-kit.js')))}`;
}

export const isHere = (folder: string): boolean => resolve(whereTyped()) === folder;

/** `--course` and its folder, unless the student folder remembers it. */
export const courseWords = ({ origin }: Course, folder?: string): string[] =>
  origin && origin.dir !== (folder && rememberedCourse(folder))
    ? ['--course', shellWord(shownPath(origin.dir))]
    : [];

/** A command about a student folder, with `--dir` and `--course` where the kit would not find them alone. */
export function commandFor(course: Course, folder: string, ...words: string[]): string {
  const isFound = defaultFolder(course, whereTyped()) === folder;
  const dir = isFound ? [] : ['--dir', shellWord(shownPath(folder))];
  return [kitCommand(), ...words, ...dir, ...courseWords(course, folder)].join(' ');
}
