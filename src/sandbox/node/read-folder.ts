import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { isSourceFile } from '../resolve';
import { MAX_FILE_CHARACTERS, type StudentFiles } from '../sandbox';
import { sourceText } from '../source-text';

export const MAX_DEPTH = 3;

export const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

function read(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  // An editor that saves by renaming leaves a moment with no file.
  if (!stats?.isFile()) return undefined;
  // No encoding takes more than four bytes a character, so the compiler will refuse this unread.
  if (stats.size > 4 * MAX_FILE_CHARACTERS) return '?'.repeat(MAX_FILE_CHARACTERS + 1);
  return sourceText(readFileSync(path));
}

/** A subfolder that is locked, such as `lost+found`, or gone by now, holds no work. */
function entriesOf(path: string, isSubfolder: boolean): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch (error) {
    if (isSubfolder) return [];
    throw error;
  }
}

/** The source files in a student's own folder, and in its subfolders three levels down. */
export function readFolder(folder: string): StudentFiles {
  const files = new Map<string, string>();

  function visit(prefix: string, depth: number): void {
    for (const entry of entriesOf(join(folder, prefix), depth > 0)) {
      const path = prefix + entry.name;
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory() && depth < MAX_DEPTH) visit(`${path}/`, depth + 1);
      const text = isSourceFile(path) ? read(join(folder, path)) : undefined;
      if (text !== undefined) files.set(path, text);
    }
  }

  visit('', 0);
  return files;
}
