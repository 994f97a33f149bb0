import { createHash } from 'node:crypto';
import { closeSync, createReadStream, existsSync, mkdirSync, openSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { rename } from '../../common/new-file';

export const SET_ASIDE = 'set-aside';

export type Contents = string | AsyncIterable<string | Uint8Array>;

/** Writes into the instructor's folder, where nothing but our own last version is ever replaced. */
export interface Outbox {
  write(name: string, content: Contents): Promise<void>;
  /** Sets aside what the last run wrote and this one did not, lest old grades be uploaded. */
  close(): Promise<{ written: Record<string, string>; edited: string[] }>;
}

/** Hands each piece to `use` on the way. */
async function hashOf(content: Contents, use?: (bytes: Uint8Array) => void): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of typeof content === 'string' ? [content] : content) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    hash.update(bytes);
    use?.(bytes);
  }
  return hash.digest('hex').slice(0, 16);
}

const hashOfFile = (path: string): Promise<string> => hashOf(createReadStream(path));

function writeHashed(path: string, content: Contents): Promise<string> {
  const file = openSync(path, 'w');
  return hashOf(content, (bytes) => writeFileSync(file, bytes)).finally(() => closeSync(file));
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  rename(from, to);
}

/** `before` has the hash of each file that the last run wrote. */
export function outboxOf(out: string, before: Readonly<Record<string, string>>): Outbox {
  const written: Record<string, string> = {};
  const edited: string[] = [];

  function setAside(name: string, hash: string): void {
    const { dir, name: stem, ext } = parse(name);
    move(join(out, name), join(out, SET_ASIDE, dir, `${stem}-${hash.slice(0, 8)}${ext}`));
  }

  return {
    async write(name, content) {
      // All else here may be synchronous, and the folder's lock and Ctrl-C need their turn.
      await setImmediate();
      const path = join(out, name);
      // A page is written while results.json is still open, so each type has its own draft.
      const draft = join(out, 'records', `draft${parse(name).ext}`);
      written[name] = await writeHashed(draft, content);
      const present = existsSync(path) ? await hashOfFile(path) : undefined;
      if (present === written[name]) return rmSync(draft);
      if (present && present !== before[name]) {
        setAside(name, present);
        edited.push(name);
      }
      move(draft, path);
    },
    async close() {
      for (const name of Object.keys(before)) {
        const path = join(out, name);
        if (!(name in written) && existsSync(path)) setAside(name, await hashOfFile(path));
      }
      return { written, edited };
    },
  };
}
