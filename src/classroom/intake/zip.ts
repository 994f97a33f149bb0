import { Uint8ArrayWriter, ZipReader, type Reader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { folderEntry, isClutter, type Entry } from './entry';

export { Reader, Uint8ArrayReader } from '@zip.js/zip.js/lib/zip-core-native.js';

/** Lists a zip without unpacking it. Of clutter, only the folder that holds it is left. */
export async function* zipEntries(reader: Reader<unknown>): AsyncGenerator<Entry> {
  // One student's bad path must not cost the whole download, so paths are judged later.
  const zip = new ZipReader(reader, {
    filenameValidation: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
  });
  let cluttered: string | undefined;
  for await (const entry of zip.getEntriesGenerator()) {
    const names = entry.filename
      .normalize()
      .split(/[\\/]+/)
      .filter((name, i) => name !== '.' && (name !== '' || i === 0));
    const clutter = names.findIndex(isClutter);
    const path = names.slice(0, clutter < 0 ? undefined : clutter).join('/');
    if (path === '' || path === cluttered) continue;
    if (clutter >= 0) cluttered = path;
    if (clutter >= 0 || entry.directory || entry.filename.endsWith('\\')) yield folderEntry(path);
    else {
      // The library stops at the size that an entry declares, so that size can be trusted.
      const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter());
      yield { path, kind: entry.symlink ? 'link' : 'file', size: entry.uncompressedSize, read };
    }
  }
}
