// The only file here that needs Node.
import { closeSync, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { clutterEntry, folderEntry, isClutter, type Entry } from './entry';
import type { KnownLesson } from './file-names';
import { findWork, type Work } from './find-work';
import { Reader, zipEntries } from './zip';

/** Reads only the parts that are asked for, so that a download of any size fits in memory. */
class FileReader extends Reader<string> {
  constructor(readonly path: string) {
    super(path);
    this.size = statSync(path).size;
  }

  override readUint8Array(index: number, length: number): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - index)));
    const file = openSync(this.path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, index));
    } finally {
      closeSync(file);
    }
  }
}

/** Links are never followed. A pipe or a device counts as one, since reading it may never end. */
function* entriesAt(place: string, path: string, except?: string): Generator<Entry> {
  if (place === except) return;
  try {
    const stats = lstatSync(place);
    if (stats.isDirectory()) {
      const names = readdirSync(place);
      yield folderEntry(path);
      yield* entriesIn(place, names, `${path}/`, except);
    } else {
      const kind = stats.isFile() ? 'file' : 'link';
      yield { path, kind, size: stats.size, read: () => readFile(place) };
    }
  } catch {
    yield { ...folderEntry(path), kind: 'unreadable' };
  }
}

function* entriesIn(
  folder: string,
  names: string[],
  at: string,
  except?: string,
): Generator<Entry> {
  for (const name of names.sort()) {
    const path = at + name.normalize();
    if (isClutter(name)) yield clutterEntry(path);
    else yield* entriesAt(join(folder, name), path, except);
  }
}

/** What a folder or a zip file holds, apart from the folder `except`. */
export async function* diskEntries(path: string, except?: string): AsyncGenerator<Entry> {
  if (!statSync(path).isDirectory()) yield* zipEntries(new FileReader(path));
  else yield* entriesIn(resolve(path), readdirSync(path), '', except && resolve(except));
}

/** One student's work in a folder or a zip file. */
export async function workAt(lessons: readonly KnownLesson[], path: string): Promise<Work> {
  return findWork(lessons, await Array.fromAsync(diskEntries(path)));
}
