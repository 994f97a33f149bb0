import { canOpen, isClutter, isZip, leavesFolder, type Entry } from './entry';
import { newLedger, refuse, settle, type Ledger } from './ledger';
import { Uint8ArrayReader, zipEntries } from './zip';

/** For one student. A finished course is 50 KB, and a zip with its node_modules about 60 MB. */
export const MAX_MEGABYTES = 250;
const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 3;
const MAX_PATH_LENGTH = 1000;

const TOO_LARGE = `it expands past the limit of ${MAX_MEGABYTES} MB`;

class OverLimit extends Error {}

export function whyUnreadable(error: unknown): string {
  const { message, code } = error as { message?: string; code?: string };
  if (/encrypted|password/i.test(message ?? '')) return 'it has a password';
  return code === 'EACCES' || code === 'EPERM' ? 'there is no permission' : 'it is damaged';
}

/** One student's files, each archive opened as if it were a folder. The rest goes in the ledger. */
export async function unpack(
  entries: readonly Entry[],
  ledger: Ledger = newLedger(),
): Promise<Entry[]> {
  const left = { bytes: MAX_MEGABYTES * 1e6, entries: MAX_ENTRIES };
  let gunzipped = 0;

  function spend(size: number): void {
    left.bytes -= size;
    if (left.bytes < 0) throw new OverLimit(TOO_LARGE);
    if (--left.entries >= 0) return;
    throw new OverLimit(`it is past the limit of ${MAX_ENTRIES.toLocaleString('en')} files`);
  }

  async function listing(archive: Entry): Promise<Iterable<Entry> | AsyncIterable<Entry>> {
    const bytes = await archive.read();
    if (isZip(archive.path)) return zipEntries(new Uint8ArrayReader(bytes));
    const { tarEntries } = await import('./tar');
    return tarEntries(bytes, (size) => {
      // This is time spent, so a refused upload does not give it back.
      if ((gunzipped += size) > MAX_MEGABYTES * 1e6) throw new OverLimit(TOO_LARGE);
    });
  }

  async function inside(archive: Entry, depth: number): Promise<Entry[]> {
    if (depth >= MAX_DEPTH) throw new OverLimit(`it lies inside ${depth} other archives`);
    spend(archive.size);
    const listed: Entry[] = [];
    for await (const entry of await listing(archive)) {
      spend(canOpen(entry.path) ? 0 : entry.size);
      listed.push({ ...archive, ...entry });
    }
    if (listed.every(({ kind }) => kind === 'folder')) refuse(ledger, archive, 'it is empty');
    return open(listed, `${archive.path}/`, depth + 1);
  }

  async function open(listed: readonly Entry[], at: string, depth: number): Promise<Entry[]> {
    const files: Entry[][] = [];
    for (const inner of listed) {
      const entry = { ...inner, path: (at + inner.path).slice(0, MAX_PATH_LENGTH) };
      if (entry.kind === 'folder') continue;
      if (leavesFolder(inner.path)) refuse(ledger, entry, 'its path leaves the folder');
      else if (inner.path.split('/').some(isClutter)) {
        settle(ledger, entry, 'set aside', 'it is hidden, or belongs to a tool');
      } else if (entry.path.length === MAX_PATH_LENGTH) {
        refuse(ledger, entry, 'its path is too long');
      } else if (entry.kind === 'link') refuse(ledger, entry, 'it is a link');
      else if (entry.kind === 'unreadable') refuse(ledger, entry, 'it could not be opened');
      else if (!canOpen(entry.path)) files.push([entry]);
      else {
        const before = { ...left };
        try {
          files.push(await inside(entry, depth));
        } catch (error) {
          refuse(ledger, entry, error instanceof OverLimit ? error.message : whyUnreadable(error));
          // A refused upload leaves room for the next. One inside a zip does not, or there is no limit.
          if (depth === 0) Object.assign(left, before);
        }
      }
    }
    return files.flat();
  }

  return open(entries, '', 0);
}
