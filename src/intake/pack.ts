import { zipSync } from 'fflate';
import { ANSWERS_FILE } from '../assignment/answers';
import type { StudentFiles } from '../sandbox/sandbox';
import { fileEntry } from './entry';
import type { KnownLesson } from './file-names';
import { findWork, type Work } from './find-work';
import { isWrittenByKit, PACK_NAME } from './kits-own';

export { PACK_NAME };

/** A fixed date, so that the same work gives the same zip. */
export const ZIP_DATE = new Date(2000, 0, 1);

/** The zip that a student hands in. */
export function packWork(
  files: StudentFiles,
  answers?: string,
  documents: ReadonlyMap<string, Uint8Array> = new Map(),
): Uint8Array {
  const texts = answers === undefined ? files : new Map(files).set(ANSWERS_FILE, answers);
  const encoded = [...texts].map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
  const contents = [...documents, ...encoded].filter(([path]) => !isWrittenByKit(path));
  return zipSync(Object.fromEntries(contents), { mtime: ZIP_DATE });
}

/** The work in one student's zip, found just as `grade` finds it. */
export const workInZip = (
  lessons: readonly KnownLesson[],
  zip: Uint8Array,
  name: string = PACK_NAME,
): Promise<Work> => findWork(lessons, [fileEntry(name, zip)]);
