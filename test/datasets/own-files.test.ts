import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { datasets } from '../../datasets';
import { BadDataFile, imagePlot } from '../../src';
import { dataFilesIn } from '../../src/figures/data-folder';
import { flawIn } from '../../src/figures/flaw';
import { sheetOf } from '../../src/figures/png';

const dir = mkdtempSync(join(tmpdir(), 'own-files-'));
afterAll(() => rmSync(dir, { recursive: true }));

function withFile(name, contents) {
  rmSync(join(dir, 'data'), { recursive: true, force: true });
  mkdirSync(join(dir, 'data'));
  writeFileSync(join(dir, 'data', name), contents);
  return datasets(dataFilesIn(dir));
}

const pngOf = (width, height, rgba) =>
  PNG.sync.write({ width, height, data: Buffer.alloc(4 * width * height, Buffer.from(rgba)) });

const SMALL = pngOf(3, 1, [255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 128]);

test('a picture is read onto white paper', () => {
  expect(withFile('Picture (1).PNG', SMALL).picture()).toEqual({
    width: 3,
    height: 1,
    pixels: [
      [255, 0, 0],
      [255, 255, 255],
      [127, 127, 127],
    ],
    origin: 'data/Picture (1).PNG',
  });
});

test.each([
  [600, 300, 200, 100],
  [1, 900, 1, 200],
])('a picture of %i by %i is thinned to %i by %i', (wide, high, width, height) => {
  const picture = withFile('picture.png', pngOf(wide, high, [1, 2, 3, 255])).picture();
  expect(picture).toMatchObject({ width, height, pixels: Array(width * height).fill([1, 2, 3]) });
});

test.each([
  ['is not a PNG', Buffer.from('\xff\xd8\xff a JPEG photograph, under another name', 'latin1')],
  ['is not a PNG', Buffer.alloc(0)],
  ['cut short', SMALL.subarray(0, -20)],
  ['over 25 million pixels', Buffer.from(SMALL).fill(1, 16, 24)],
])('a bad picture is refused: %s', (message, bytes) => {
  expect(withFile('picture.png', bytes).picture).toThrow(message);
});

test('no damaged byte goes unnoticed', async () => {
  const damage = fc.property(
    fc.nat(SMALL.length - 1),
    fc.integer({ min: 1, max: 255 }),
    (i, bits) => {
      expect(withFile('picture.png', SMALL.with(i, SMALL[i] ^ bits)).picture).toThrow(BadDataFile);
    },
  );
  await fc.assert(damage, { seed: 1 });
});

test('a picture is drawn in its own colours, and only with all its pixels', () => {
  const picture = {
    width: 2,
    height: 1,
    pixels: [
      [300, 10.4, -5],
      [1, 2, 3],
    ],
  };
  const sheet = sheetOf([imagePlot(picture, 'Two')]);
  const colourAt = (x) => [...sheet.getContext('2d').getImageData(x, 200, 1, 1).data.slice(0, 3)];
  expect([colourAt(200), colourAt(500)]).toEqual([
    [255, 10, 0],
    [1, 2, 3],
  ]);
  expect(flawIn(imagePlot({ ...picture, height: 2 }, ''))).toBe('a picture of 2 by 2 has 2 pixels');
});

test('a table keeps its numbers, its text and its holes', () => {
  const csv = 'price;size;shop\n1,5;7;north\nNA;big; south \n0;;\n';
  expect(withFile('table.csv', csv).table()).toEqual({
    columns: ['price', 'size', 'shop'],
    rows: [
      [1.5, '7', 'north'],
      [null, 'big', 'south'],
      [0, null, null],
    ],
    origin: 'data/table.csv',
  });
});
