import { isClutter, isZip, leavesFolder, type Entry } from './entry';
import { Uint8ArrayReader, zipEntries } from './zip';

/** For one student. A finished course is 50 KB, and a zip with its node_modules about 60 MB. */
export const MAX_MEGABYTES = 250;
const MAX_ENTRIES = 20_000;
const MAX_ZIP_DEPTH = 3;

class OverLimit extends Error {}

export function whyUnreadable(error: unknown): string {
  const { message, code } = error as { message?: string; code?: string };
  if (/encrypted|password/i.test(message ?? '')) return 'it has a password';
  return code === 'EACCES' || code === 'EPERM' ? 'there is no permission' : 'it is damaged';
}

/** One student's files, each zip opened as if it were a folder. What is refused is a problem. */
export async function unpack(entries: readonly Entry[], problems: string[]): Promise<Entry[]> {
  const left = { bytes: MAX_MEGABYTES * 1e6, entries: MAX_ENTRIES };

  function spend(size: number): void {
    left.bytes -= size;
    if (left.bytes < 0) throw new OverLimit(`it expands past the limit of ${MAX_MEGABYTES} MB`);
    if (--left.entries >= 0) return;
    throw new OverLimit(`it is past the limit of ${MAX_ENTRIES.toLocaleString('en')} files`);
  }

  async function inside(zip: Entry, depth: number): Promise<Entry[]> {
    if (depth >= MAX_ZIP_DEPTH) throw new OverLimit(`it lies inside ${depth} other zips`);
    spend(zip.size);
    const listed: Entry[] = [];
    for await (const entry of zipEntries(new Uint8ArrayReader(await zip.read()))) {
      spend(isZip(entry.path) ? 0 : entry.size);
      listed.push({ ...zip, ...entry });
    }
    return open(listed, `${zip.path}/`, depth + 1);
  }

  async function open(listed: readonly Entry[], at: string, depth: number): Promise<Entry[]> {
    const files: Entry[][] = [];
    for (const entry of listed) {
      const path = at + entry.path;
      const refuse = (why: string): void => void problems.push(`${path} was refused: ${why}.`);
      if (entry.kind === 'folder') continue;
      if (leavesFolder(entry.path)) refuse('its path leaves the folder');
      else if (entry.path.split('/').some(isClutter)) continue;
      else if (entry.kind === 'link') refuse('it is a link');
      else if (entry.kind === 'unreadable') problems.push(`${path} could not be opened.`);
      else if (!isZip(path)) files.push([{ ...entry, path }]);
      else {
        const before = { ...left };
        try {
          files.push(await inside({ ...entry, path }, depth));
        } catch (error) {
          if (!(error instanceof OverLimit)) refuse(whyUnreadable(error));
          else refuse(error.message);
          // A refused upload leaves room for the next. One inside a zip does not, or there is no limit.
          if (depth === 0) Object.assign(left, before);
        }
      }
    }
    return files.flat();
  }

  return open(entries, '', 0);
}
