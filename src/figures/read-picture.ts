import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { PNG } from 'pngjs';
import { causeOf } from '../common/file-error';
import { BadDataFile } from './figure';
import type { Picture } from './image';

const MAX_MEGABYTES = 50;
const MAX_MEGAPIXELS = 25;

/** The signature, and the start of the header, which goes on with the width and the height. */
const START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');

function bytesOf(path: string): Buffer {
  try {
    if (statSync(path).size <= MAX_MEGABYTES * 1e6) return readFileSync(path);
  } catch (error) {
    throw new BadDataFile(`Cannot read ${basename(path)}: ${causeOf(error)}.`);
  }
  throw new BadDataFile(`${basename(path)} is over ${MAX_MEGABYTES} MB. Save a smaller copy.`);
}

function decode(bytes: Buffer, name: string): PNG {
  if (bytes.length < START.length + 8 || !bytes.subarray(0, START.length).equals(START)) {
    throw new BadDataFile(`${name} is not a PNG file. Open it, and save or export it as PNG.`);
  }
  // A small file can claim a size that would fill the memory, so ask before decoding.
  const area = bytes.readUInt32BE(START.length) * bytes.readUInt32BE(START.length + 4);
  if (area > MAX_MEGAPIXELS * 1e6) {
    throw new BadDataFile(
      `${name} has over ${MAX_MEGAPIXELS} million pixels. Save a smaller copy.`,
    );
  }
  try {
    // The library would make up pixels for a file that has none.
    if (area > 0 && bytes.includes('IDAT')) return PNG.sync.read(bytes);
  } catch {
    // The library's messages speak of chunks and buffers.
  }
  throw new BadDataFile(`${name} is damaged or cut short. Save it again.`);
}

/** Reads a PNG onto white paper, leaving out evenly spaced pixels until no side is over `longest`. */
export function readPicture(path: string, longest: number): Picture {
  const png = decode(bytesOf(path), basename(path));
  const step = Math.max(1, png.width / longest, png.height / longest);
  const [width, height] = [png.width, png.height].map((side) =>
    Math.max(1, Math.round(side / step)),
  );
  const pixels = Array.from({ length: width * height }, (_, i) => {
    const x = Math.floor((((i % width) + 0.5) * png.width) / width);
    const y = Math.floor(((Math.floor(i / width) + 0.5) * png.height) / height);
    const start = 4 * (y * png.width + x);
    const [red, green, blue, alpha] = png.data.subarray(start, start + 4);
    return [red, green, blue].map((level) => Math.round(255 - ((255 - level) * alpha) / 255));
  });
  return { width, height, pixels };
}
