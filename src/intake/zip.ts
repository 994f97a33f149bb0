import { Uint8ArrayWriter, ZipReader, type Reader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { clutterEntry, folderEntry, isClutter, nameOf, pathIn, type Entry } from './entry';

export { Reader, Uint8ArrayReader } from '@zip.js/zip.js/lib/zip-core-native.js';

/** Lists a zip without unpacking it. */
export async function* zipEntries(reader: Reader<unknown>): AsyncGenerator<Entry> {
  // One student's bad path must not cost the whole download, so paths are judged later.
  const zip = new ZipReader(reader, {
    filenameValidation: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
  });
  const clutter = new Set<string>();
  for await (const entry of zip.getEntriesGenerator()) {
    const path = pathIn(entry.filename);
    if (path === '' || clutter.has(path)) continue;
    if (isClutter(nameOf(path))) {
      clutter.add(path);
      yield clutterEntry(path);
    } else if (entry.directory || entry.filename.endsWith('\\')) yield folderEntry(path);
    else {
      // The library stops at the size that an entry declares, so that size can be trusted.
      const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter());
      yield { path, kind: entry.symlink ? 'link' : 'file', size: entry.uncompressedSize, read };
    }
  }
}
