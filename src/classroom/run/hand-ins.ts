import type { Entry } from '../../intake/entry';
import type { Download } from '../download/download';
import { holderOf, type Student } from '../lists/student';

/** What several members sent goes in a folder each, as if one student had sent it all. */
function together(parts: readonly [Student, Entry[]][]): Entry[] {
  return parts.flatMap(([{ id, time, group }, entries]) =>
    entries.map((entry) => ({
      ...entry,
      ...(group && time && { time }),
      ...(parts.length > 1 && { sender: id, path: `${id}/${entry.path}` }),
    })),
  );
}

/** The entries of each student or group in turn, with the id that its result is stored under. */
export async function* handIns(download: Download): AsyncGenerator<[string, Entry[]]> {
  const senders = Map.groupBy(download.students, holderOf);
  const waiting = new Map<string, [Student, Entry[]][]>();
  for await (const part of download.submissions()) {
    const id = holderOf(part[0]);
    const parts = waiting.getOrInsert(id, []);
    if (parts.push(part) < senders.get(id)!.length) continue;
    waiting.delete(id);
    yield [id, together(parts)];
  }
}
