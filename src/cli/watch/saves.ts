import { readdirSync, statSync, watch } from 'node:fs';
import { release } from 'node:os';
import { join, sep } from 'node:path';
import { fileProblem, isFileError } from '../../common/file-error';
import { isIgnored, readFolder } from '../../sandbox/node/read-folder';
import type { StudentFiles } from '../../sandbox/sandbox';

const POLL_MS = 100;
/** Even where saves are announced, a look now and then catches any that was not. */
const BACKSTOP_MS = 1500;
/** How long an editor may leave a file missing or empty in the middle of a save. */
const MID_SAVE_MS = 150;
/** The folders that `report`, `run` and `cluster` write. */
const KIT_OUTPUT = /^(report|plots|.+-clusters)$/;

/** Windows drives as WSL mounts them, and network shares, announce no saves. */
export const needsPolling = (folder: string, system: string = release()): boolean =>
  folder.startsWith('\\\\') || (/microsoft/i.test(system) && folder.startsWith('/mnt/'));

export const changedPaths = (before: StudentFiles, after: StudentFiles): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );

/** Changes when a file in `data/` does, since the pictures are drawn from those. */
function dataStamp(folder: string): string {
  const data = join(folder, 'data');
  try {
    return readdirSync(data)
      .map((name) => [name, statSync(join(data, name)).mtimeMs])
      .join();
  } catch {
    return '';
  }
}

export interface Saves {
  /** Looks at the folder now, without waiting to be told. */
  look(): void;
  close(): void;
}

interface Listeners {
  /** The text of the folder's source files differs from the last time, or its data does. */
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
  let known = first;
  let knownData = dataStamp(folder);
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
    const data = dataStamp(folder);
    if (changed.length === 0 && data === knownData) return;
    [known, knownData] = [files, data];
    onSave(files);
  }

  const polling = poll || needsPolling(folder);
  const timer = setInterval(look, polling ? POLL_MS : BACKSTOP_MS);
  const ignore = (path: string): boolean => {
    const parts = path.split(sep);
    return KIT_OUTPUT.test(parts[0]) || parts.some(isIgnored);
  };
  const watcher = polling
    ? undefined
    : watch(folder, { recursive: true, ignore }, () => look()).on('error', () => {});
  // A save may have come since `first` was read.
  setImmediate(look);

  return {
    look,
    close() {
      clearInterval(timer);
      clearTimeout(patience);
      watcher?.close();
    },
  };
}
