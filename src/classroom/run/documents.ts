import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
// Copies of the files that a person should read, which the marking pages link to.
import { writeWhole } from '../../common/new-file';
import { firstArrival, nameOf } from '../../intake/entry';
import { isSafeToOpen } from '../../intake/file-kinds';
import type { Sorted, Work } from '../../intake/find-work';
import { refusal, type Received } from '../../intake/ledger';
import { whyUnreadable } from '../../intake/unpack';
import { OUTPUTS } from '../publish/outputs';
import { fileStem, sha256 } from './records';

/** The student's name for it, as far as that is safe, and a hash, so that no copy replaces another. */
function nameFor(path: string, hash: string): string {
  const { name, ext, base } = parse(nameOf(path));
  const [stem, extension] = isSafeToOpen(path) ? [name, ext.toLowerCase()] : [base, '.txt'];
  return `${stem.replace(/[^a-z\d]+/gi, '-').slice(0, 40)}-${hash.slice(0, 12)}${extension}`;
}

function store(path: string, bytes: Uint8Array): void {
  // A marker may have written in the copy.
  if (!existsSync(path)) writeWhole(path, bytes);
}

/** Writes the `kept` files of one student into `out`, and notes in `work` where each went. */
export async function keepDocuments(
  out: string,
  id: string,
  { work, kept }: Sorted,
): Promise<Work> {
  const byHash = new Map<string, Received[]>();
  for (const [file, entry] of kept) {
    const bytes = await entry.read().catch((error) => {
      Object.assign(file, { fate: 'set aside', reason: whyUnreadable(error) });
      work.problems.push(refusal(file.path, file.reason!));
    });
    if (!bytes) continue;
    const hash = sha256(bytes);
    file.copy = `${OUTPUTS.documents}/${fileStem(id)}/${nameFor(file.path, hash)}`;
    store(join(out, file.copy), bytes);
    byHash.getOrInsert(hash, []).push(file);
  }
  for (const copies of byHash.values()) {
    const arrival = firstArrival(copies);
    for (const file of copies) Object.assign(file, arrival);
  }
  return work;
}

export function copyDocuments({ received }: Work, from: string, to: string): void {
  for (const { copy } of received) if (copy) store(join(to, copy), readFileSync(join(from, copy)));
}
