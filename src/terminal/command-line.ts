import { existsSync } from 'node:fs';
import { dirname, join, relative, win32 } from 'node:path';
import { kitPath } from '../common/kit';
import { realPath } from '../common/real-path';
import type { Course } from '../course/course';
import { defaultFolder, rememberedCourse } from './default-folder';

const onWindows = process.platform === 'win32';

/** Where the student typed. `npm start` runs its script in the package's folder instead. */
const whereTyped = (): string =>
  realPath((process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || '.');

/** A path as the student would write it: from where they are, unless it is far away. */
export function shownPath(path: string): string {
  const near = relative(whereTyped(), path) || '.';
  return near.startsWith(join('..', '..')) ? path : near;
}

/** One word of a command. Forward slashes work in every shell, and backslashes do not. */
export function shellWord(path: string, forWindows: boolean = onWindows): string {
  const word = (forWindows ? path.replaceAll(win32.sep, '/') : path).replace(/^-/, './-');
  if (/^[\p{L}\p{M}\d_./:+-]+$/u.test(word)) return word;
  if (!forWindows) return `'${word.replaceAll("'", "'\\''")}'`;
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

/**
 * What starts the kit from a folder, by default the one that the student is in. A printed command
 * is often pasted into a second terminal, in the student's folder, so its paths are whole.
 */
export function kitCommand(from: string = whereTyped()): string {
  if (from === realPath(kitPath()) || npxFindsKit(from)) return `${NPX} kmeans-kit`;
  return `node ${shellWord(kitPath('dist', 'kmeans-kit.js'))}`;
}

export const isHere = (folder: string): boolean => whereTyped() === realPath(folder);

/** `--course` and its folder, unless the student folder remembers it. */
export const courseWords = ({ origin }: Course, folder?: string): string[] =>
  origin && origin.dir !== (folder && rememberedCourse(folder))
    ? ['--course', shellWord(origin.dir)]
    : [];

/** A command about a student folder, with `--dir` and `--course` where the kit would not find them alone. */
export function commandFor(course: Course, folder: string, ...words: string[]): string {
  const isFound = defaultFolder(course, whereTyped()) === folder;
  const dir = isFound ? [] : ['--dir', shellWord(folder)];
  return [kitCommand(), ...words, ...dir, ...courseWords(course, folder)].join(' ');
}
