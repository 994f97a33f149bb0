import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UsageError } from '../../common/usage-error';
import { diskEntries } from '../../intake/disk';
import { isZip, nameOf, type Entry } from '../../intake/entry';
import type { KnownLesson } from '../../intake/file-names';
import { sourceText } from '../../sandbox/source-text';
import { newStudent, type Attachment, type Student } from '../lists/student';
import { BLACKBOARD, type Label, type LayoutName } from './layouts';
import { recognise, type Listed } from './recognise';

export interface Download {
  layout: LayoutName;
  students: Student[];
  /** The files that belong to no student. */
  strays: string[];
  /** Each student's entries in turn. Only one student's are held at a time. */
  submissions(): AsyncGenerator<[Student, Entry[]]>;
}

const MAX_RECEIPT_BYTES = 1e6;

async function survey(source: string, out: string): Promise<[Listed[], Map<string, string>]> {
  if (!existsSync(source)) throw new UsageError(`There is no file or folder "${source}".`);
  const listed: Listed[] = [];
  const receipts = new Map<string, string>();
  try {
    for await (const { path, kind, size, read } of diskEntries(source, out)) {
      listed.push({ path, kind });
      const [, prefix, , , file] = BLACKBOARD.exec(nameOf(path)) ?? [];
      if (!prefix || file || kind !== 'file' || size > MAX_RECEIPT_BYTES) continue;
      receipts.set(prefix, (await read().then(sourceText, () => '')).split('\n', 1)[0]);
    }
  } catch (error) {
    throw new UsageError(
      `${source} cannot be read as a zip or a folder (${(error as Error).message}). If it is a download, fetch it again.`,
    );
  }
  return [listed, receipts];
}

/** An id that two names share is nobody's for sure, so each name gets a row of its own. */
const keyOf = ({ id, name }: Label): string => `${id}\0${name}`;

function separateTwins(students: readonly Student[]): void {
  for (const [id, twins] of Map.groupBy(students, (student) => student.id)) {
    for (const twin of twins.length > 1 ? twins : []) {
      twin.problems.push(`The download has the id ${id} under ${twins.length} names.`);
      Object.assign(twin, { id: `${id} ${twin.name}`, isUnlinked: true });
    }
  }
}

/** Feedback goes back to Canvas under the name of an attachment, so the latest zip is best. */
function betterOf(a: Attachment | undefined, b: Attachment): Attachment {
  return a && (Number(isZip(a.name)) - Number(isZip(b.name)) || a.id - b.id) > 0 ? a : b;
}

/** Lists the class. `out` is passed over, in case it lies inside `source`. */
export async function openDownload(
  lessons: readonly KnownLesson[],
  source: string,
  out: string,
): Promise<Download> {
  const [listed, receipts] = await survey(source, out);
  const ownName = basename(resolve(source)).replace(/\.zip$/i, '');
  const { layout, place } = recognise(lessons, listed, receipts, ownName);

  const found = new Map<string, { student: Student; entries: number; times: Set<string> }>();
  const strays: string[] = [];
  for (const entry of listed.splice(0)) {
    const label = place(entry)?.label;
    if (!label) {
      const isContentsPage = layout === 'Brightspace' && nameOf(entry.path) === 'index.html';
      if (!['folder', 'clutter'].includes(entry.kind) && !isContentsPage) strays.push(entry.path);
      continue;
    }
    const { id, name, time, markedLate, isUnlinked, returnPrefix, problem } = label;
    const first = { student: newStudent(id, name, 1), entries: 0, times: new Set<string>() };
    const tally = found.get(keyOf(label)) ?? first;
    found.set(keyOf(label), tally);
    tally.entries++;
    const { student, times } = tally;
    if (time) student.attempts = times.add(time).size;
    Object.assign(student, { isUnlinked, markedLate: student.markedLate || markedLate });
    student.returnPrefix ??= returnPrefix;
    if (layout === 'Canvas' && label.upload) {
      student.attachment = betterOf(student.attachment, { id: label.upload, name: label.file });
    }
    if (problem) student.problems = [problem];
  }

  const students = [...found.values()].map(({ student }) => student);
  if (students.length === 0) throw new UsageError(`${source} holds no student's work.`);
  separateTwins(students);

  async function* submissions(): AsyncGenerator<[Student, Entry[]]> {
    const changed = new UsageError(`${source} changed while it was read. Run the command again.`);
    const open = new Map([...found.keys()].map((key) => [key, [] as Entry[]]));
    for await (const entry of diskEntries(source, out)) {
      const { label, path = '' } = place(entry) ?? {};
      if (!label) continue;
      const entries = open.get(keyOf(label));
      if (!entries) throw changed;
      const { upload, time, markedLate } = label;
      // Blackboard's receipt has no name of its own. It holds what was typed, and dates nothing.
      const receipt = { ...entry, path: nameOf(entry.path) };
      entries.push(path ? { ...entry, path, upload, time, markedLate } : receipt);
      const { student, entries: expected } = found.get(keyOf(label))!;
      if (entries.length < expected) continue;
      open.delete(keyOf(label));
      yield [student, entries];
    }
    if (open.size > 0) throw changed;
  }

  return { layout, students, strays, submissions };
}
