// OUT/marks, where each marker has files of their own.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { rename, writeNew } from '../../common/new-file';

export const MARKS = 'marks';

/** Less what systems and spreadsheets leave beside an open file. */
export function filesOfMarkers(out: string): string[] {
  const names = existsSync(join(out, MARKS)) ? readdirSync(join(out, MARKS)) : [];
  return names.filter((name) => !/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(name)).sort();
}

/** Once this returns, the text is on the disk. Until then, the old text is. */
export function writeMarkersFile(out: string, name: string, text: string): void {
  const draft = join(out, MARKS, `.draft-${crypto.randomUUID()}`);
  try {
    writeNew(draft, text);
    rename(draft, join(out, MARKS, name));
  } catch (error) {
    rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path: join(out, MARKS, name) });
  }
}
