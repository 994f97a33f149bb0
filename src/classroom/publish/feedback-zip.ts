// The feedback pages in one zip, under the names by which Moodle or Canvas hands them out.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { isZip } from '../intake/entry';
import { ZIP_DATE } from '../pack';
import type { Student } from '../student';
import { feedbackPath } from './outputs';

const OPTIONS = { lastModDate: ZIP_DATE, extendedTimestamp: false, useWebWorkers: false };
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

/** Canvas names the file after the student's own, so the page must suit that name. */
async function fitting(name: string, page: Uint8Array): Promise<Uint8Array> {
  if (/\.html?$/i.test(name)) return page;
  if (!isZip(name)) return Buffer.concat([Buffer.from(RENAME), page]);
  const zip = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  await zip.add(PAGE, new Uint8ArrayReader(page));
  return zip.close();
}

/** Streamed a page at a time. An id that is not the gradebook's could reach somebody else. */
export function feedbackZip(
  out: string,
  students: readonly Student[],
  addressOf: Address,
): AsyncIterable<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const zip = new ZipWriter(writable, OPTIONS);

  async function fill(): Promise<void> {
    for (const student of students) {
      const name = addressOf(student);
      if (!name || student.isUnlinked) continue;
      const bytes = await fitting(name, await readFile(join(out, feedbackPath(student.id))));
      await zip.add(name, new Uint8ArrayReader(bytes), isZip(name) ? { level: 0 } : {});
    }
    await zip.close();
  }

  fill().catch((error) => writable.abort(error));
  return readable as unknown as AsyncIterable<Uint8Array>;
}
