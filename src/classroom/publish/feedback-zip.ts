// The feedback pages in one zip, under the names by which Moodle or Canvas hands them out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { isZip } from '../../intake/entry';
import { ZIP_DATE } from '../../intake/pack';
import type { Student } from '../lists/student';
import { feedbackPath } from './outputs';

const DEFLATED = 8;
const PAGE = 'feedback.html';
const RENAME = `<!-- This is your feedback. Rename this file to ${PAGE}, and open it in a browser. -->\n`;

/** The name that reaches a student, if any does. */
export type Address = (student: Student) => string | undefined;

/** A member of a group has no folder of their own in the download. */
export const inMoodle: Address = ({ id, name, returnPrefix, attempts }) => {
  const own = `${name.replace(/[_/\\]/g, ' ')}_${id}_assignsubmission_file/`;
  return attempts > 0 ? (returnPrefix ?? own) + PAGE : undefined;
};

export const inCanvas: Address = ({ id, attachment }) =>
  attachment && `feedback_${id}_${attachment.id}_${attachment.name.replace(/[^\w.-]+/g, '-')}`;

/** A zip in pieces. Node's zlib compresses the large pages several times as fast as the library. */
function* zipOf(files: Iterable<[name: string, bytes: Uint8Array]>): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [filename, bytes] of files) {
    const sums = { size: bytes.length, crc: crc32(bytes) };
    const file: ZipInputFile = { filename, ...sums, compression: DEFLATED, mtime: ZIP_DATE };
    zip.add(file);
    file.ondata!(null, deflateRawSync(bytes, { level: isZip(filename) ? 0 : 1 }), true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}

/** Canvas names the file after the student's own, so the page must suit that name. */
function fitting(name: string, page: Uint8Array): Uint8Array {
  if (/\.html?$/i.test(name)) return page;
  return Buffer.concat(isZip(name) ? [...zipOf([[PAGE, page]])] : [Buffer.from(RENAME), page]);
}

/** Made a page at a time. An id that is not the gradebook's could reach somebody else. */
export async function* feedbackZip(
  out: string,
  students: readonly Student[],
  addressOf: Address,
): AsyncGenerator<Uint8Array> {
  function* pages(): Generator<[string, Uint8Array]> {
    for (const student of students) {
      const name = addressOf(student);
      if (!name || student.isUnlinked) continue;
      yield [name, fitting(name, readFileSync(join(out, feedbackPath(student.id))))];
    }
  }
  for (const piece of zipOf(pages())) {
    yield piece;
    // The folder's lock needs its turn.
    await setImmediate();
  }
}
