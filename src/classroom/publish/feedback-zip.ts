import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { ZIP_DATE } from '../pack';
import { feedbackPath } from './outputs';
import type { Row } from './row';

/** The feedback pages under the names of Moodle's download, streamed a page at a time. */
export function feedbackZip(out: string, rows: readonly Row[]): AsyncIterable<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const options = { lastModDate: ZIP_DATE, extendedTimestamp: false, useWebWorkers: false };
  const zip = new ZipWriter(writable, options);

  async function fill(): Promise<void> {
    for (const { student } of rows) {
      if (!student.returnPrefix) continue;
      const page = await readFile(join(out, feedbackPath(student.id)));
      await zip.add(`${student.returnPrefix}feedback.html`, new Uint8ArrayReader(page));
    }
    await zip.close();
  }

  fill().catch((error) => writable.abort(error));
  return readable as unknown as AsyncIterable<Uint8Array>;
}
