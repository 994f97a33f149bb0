// Writing that leaves a whole file or none, even when the disk fills up half way.
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { realPath } from './real-path.ts';

type Content = string | Uint8Array;

/** On Windows, a virus scanner or an indexer holds a new file for a moment, so this tries again. */
export const rename: (from: string, to: string) => void = stubborn.retry.renameSync({
  timeout: 2000,
});

/** Writes a file unless there is one already, and says whether it did. */
export function writeNew(path: string, content: Content): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    closeSync(openSync(path, 'wx'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  try {
    writeFileSync(path, content, { flush: true });
    return true;
  } catch (error) {
    rmSync(path, { force: true });
    throw Object.assign(error as Error, { path });
  }
}

/** Writes to the first free path of a numbered series, unless one of them holds the same already. */
export function writeNumbered(pathOf: (n: number) => string, content: Content): string {
  for (let n = 1; ; n++) {
    const path = pathOf(n);
    if (writeNew(path, content) || readFileSync(path).equals(Buffer.from(content))) return path;
  }
}

/** Makes or replaces a file in one step. If that fails, what was there stays. */
export function writeWhole(path: string, content: Content, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const target = realPath(path);
  const draft = join(dirname(target), `.draft-${crypto.randomUUID()}`);
  try {
    writeFileSync(draft, content, { mode });
    rename(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path });
  }
}
