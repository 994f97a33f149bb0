import { unpackTar } from 'modern-tar';
import { clutterEntry, fileEntry, folderEntry, isClutter, nameOf, pathIn } from './entry';
import type { Entry } from './entry';

/** A gzip does not tell its size beforehand, so `spend` hears of each piece and may throw. */
async function gunzip(bytes: Uint8Array, spend: (size: number) => void): Promise<Uint8Array> {
  const packed = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      spend(piece.length);
      next.enqueue(piece);
    },
  });
  const stream = packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(meter);
  return new Response(stream).bytes();
}

/** Lists a tar, compressed or not: a browser may unpack one and leave its name. */
export async function tarEntries(
  bytes: Uint8Array,
  spend: (size: number) => void,
): Promise<Entry[]> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const clutter = new Set<string>();
  const items = await unpackTar(isGzip ? await gunzip(bytes, spend) : bytes, {
    strict: true,
    filter({ name }) {
      const path = pathIn(name);
      if (!isClutter(nameOf(path))) return path !== '';
      clutter.add(path);
      return false;
    },
  });
  const entries = items.map(({ header: { name, type }, data }): Entry => {
    if (type === 'directory') return folderEntry(pathIn(name));
    const entry = fileEntry(pathIn(name), data ?? new Uint8Array());
    return type === 'file' ? entry : { ...entry, kind: 'link' };
  });
  return [...entries, ...[...clutter].map(clutterEntry)];
}
