import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file unless there is one already, and says whether it did. */
export function writeNew(path: string, content: string | Uint8Array): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, content, { flag: 'wx', flush: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Writes to the first free path of a numbered series, unless one of them holds the same already. */
export function writeNumbered(pathOf: (n: number) => string, content: string | Uint8Array): string {
  for (let n = 1; ; n++) {
    const path = pathOf(n);
    if (writeNew(path, content) || readFileSync(path).equals(Buffer.from(content))) return path;
  }
}
