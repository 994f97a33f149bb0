import { existsSync, readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { release } from 'node:os';
import { dirname, join } from 'node:path';
import { fileProblem, isFileError } from '../../common/file-error';
import { readFolder } from '../../sandbox/node/read-folder';
import type { StudentFiles } from '../../sandbox/sandbox';
import { plainFilesIn } from '../folder/misnamed';

const POLL_MS = 100;
/** Even where saves are announced, a look now and then catches any that was not. */
const BACKSTOP_MS = 1500;
/** How long an editor may leave a file missing or empty in the middle of a save. */
const MID_SAVE_MS = 150;
const DATA = 'data';

/** Windows drives as WSL mounts them, and network shares, announce no saves. */
export const needsPolling = (folder: string, system: string = release()): boolean =>
  folder.startsWith('\\\\') || (/microsoft/i.test(system) && folder.startsWith('/mnt/'));

export const changedPaths = (before: StudentFiles, after: StudentFiles): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );

/** Changes with the files that matter but are not source: data for pictures, and misnamed work. */
function stampOf(folder: string): string {
  try {
    const data = existsSync(join(folder, DATA)) ? readdirSync(join(folder, DATA)) : [];
    return [...data.map((name) => join(DATA, name)), ...plainFilesIn(folder)]
      .map((path) => [path, statSync(join(folder, path)).mtimeMs])
      .join();
  } catch {
    return '';
  }
}

/**
 * Watches each folder that holds source. Node's `recursive` would end the process at a link that it
 * cannot follow, and goes deaf to a subfolder that is deleted and made again.
 */
function watchFolders(folder: string, files: StudentFiles, onEvent: () => void): FSWatcher[] {
  const subfolders = new Set(['.', DATA, ...files.keys().map(dirname)]);
  return [...subfolders].flatMap((each) => {
    try {
      return watch(join(folder, each), onEvent).on('error', () => {});
    } catch {
      // It is gone, or the system has no watches left. The timer still looks.
      return [];
    }
  });
}

export interface Saves {
  /** Looks at the folder now, without waiting to be told. */
  look(): void;
  close(): void;
}

interface Listeners {
  /** The text of the folder's source files differs from the last time, or its other files do. */
  onSave(files: StudentFiles): void;
  /** Told after each look why it failed, or undefined if it did not. */
  onTrouble(message: string | undefined): void;
}

export function watchSaves(
  folder: string,
  first: StudentFiles,
  poll: boolean,
  { onSave, onTrouble }: Listeners,
): Saves {
  const polling = poll || needsPolling(folder);
  let watchers: FSWatcher[] = [];
  let known = first;
  let knownStamp = stampOf(folder);
  let patience: NodeJS.Timeout | undefined;

  function lookAgain(): void {
    patience ??= setTimeout(() => {
      patience = undefined;
      look(true);
    }, MID_SAVE_MS);
  }

  function look(hasWaited = false): void {
    let files: StudentFiles;
    try {
      files = readFolder(folder);
    } catch (error) {
      // An editor may only have locked a file for a moment.
      if (!hasWaited) return lookAgain();
      return onTrouble(isFileError(error) ? fileProblem(error) : (error as Error).message);
    }
    onTrouble(undefined);
    const changed = changedPaths(known, files);
    if (!hasWaited && changed.some((path) => known.get(path) && !files.get(path)))
      return lookAgain();
    clearTimeout(patience);
    patience = undefined;
    const stamp = stampOf(folder);
    if (changed.length === 0 && stamp === knownStamp) return;
    [known, knownStamp] = [files, stamp];
    listen();
    onSave(files);
  }

  function listen(): void {
    const old = watchers;
    watchers = polling ? [] : watchFolders(folder, known, () => look());
    for (const watcher of old) watcher.close();
  }

  const timer = setInterval(look, polling ? POLL_MS : BACKSTOP_MS);
  listen();
  // A save may have come since `first` was read.
  const firstLook = setImmediate(look);

  return {
    look,
    close() {
      clearInterval(timer);
      clearTimeout(patience);
      clearImmediate(firstLook);
      for (const watcher of watchers) watcher.close();
    },
  };
}
