import * as fc from 'fast-check';
import { strToU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fileEntry } from '../../src/intake/entry';
import { findWork } from '../../src/intake/find-work';
import { PACK_NAME, packWork, workInZip } from '../../src/intake/pack';
import { builtIn } from '../../src/kmeans/course';
import { solutions, stubs } from '../support';
import { right, wrong, zipOf } from './support';

const inZip = (files) => workInZip(builtIn.lessons, zipOf(files), 'w.zip');
const upload = (path, text, more = {}) => ({ ...fileEntry(path, strToU8(text)), ...more });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe('finds the work, with nothing to look at', () => {
  const kit = { ...under('kit/starter', stubs), ...under('kit/solutions', solutions) };
  test.each([
    ...[
      'lloyd-2.ts',
      'lloyd (1).ts',
      'lloyd(1)-1.ts',
      'lloyd - Copy.ts',
      'lloyd-0b5e0c1e-52a5-4b8e-9c55-0d6f1c1b2a33.ts',
      'Lloyd.ts',
      'LLOYD.TS',
      'lloyd.ts.txt',
      'lloyd.ts-1.txt',
      'lloyd.ts.ts',
      'a/b/übung 3/lloyd.ts',
      'a\\b\\lloyd.ts',
      './lloyd.ts',
    ].map((name) => [name, { [name]: right }]),
    ['zips in zips', { 'in.zip': zipOf({ 'x/in.ZIP': zipOf({ 'lloyd.ts': right }) }) }],
    ['UTF-16', { 'lloyd.ts': Buffer.from(`\uFEFF${right}`, 'utf16le') }],
    ['macOS', { 'lloyd.ts': right, '__MACOSX/._lloyd.ts': 'x', '._lloyd.ts': 'x' }],
    ['node_modules', { 'lloyd.ts': right, 'node_modules/kit/solutions/iris.ts': 'export {}' }],
    ['the whole kit', { ...kit, 'kit/src/x/iris.ts': 'export {}', 'kit/work/lloyd.ts': right }],
    ['work at the top of the kit', { ...kit, 'kit/lloyd.ts': right }],
    ['a stub beside the work', { 'lloyd.ts': stubs['lloyd.ts'], 'lloyd (1).ts': right }],
    ['the same file twice', { 'lloyd.ts': right, 'old/lloyd.ts': right }],
    ['compiled output', { 'lloyd.ts': right, 'lloyd.js': 'exports.a = 1', 'lloyd.d.ts': 'export' }],
  ])('%s', async (_, files) => {
    const { files: found, problems } = await inZip(files);
    expect({ found, problems }).toEqual({ found: { 'lloyd.ts': right }, problems: [] });
  });

  test('JavaScript, even beside the stub', async () => {
    const work = await inZip({ 'lloyd.ts': stubs['lloyd.ts'], 'lloyd.js': 'exports.a = 1' });
    expect(work.files).toEqual({ 'lloyd.js': 'exports.a = 1' });
  });

  test('arrow functions with one TODO left, beside the stub', async () => {
    const begun = "export const a = () => 1;\nexport const b = () => { throw new Error('TODO'); };";
    const work = await inZip({ 'lloyd.ts': stubs['lloyd.ts'], 'lloyd (1).ts': begun });
    expect(work.files).toEqual({ 'lloyd.ts': begun });
  });

  test('helpers, under the names that are imported', async () => {
    const lloyd = "import './util'; import './lib/part-2'; import './iris-1.js';";
    const files = { 'lloyd.ts': lloyd, 'util-3.ts': 'a', 'lib/part-2.ts': 'b', 'iris-1.ts': 'c' };
    const { files: found } = await inZip(files);
    expect(found).toMatchObject({ 'util.ts': 'a', 'lib/part-2.ts': 'b', 'iris-1.ts': 'c' });
  });

  test('a helper in a folder that a lesson came from too', async () => {
    const files = { 'lloyd.ts': "import './lib/util';", 'lib/util.ts': 'a', 'lib/iris.ts': 'b' };
    expect((await inZip(files)).files).toMatchObject({ 'lib/util.ts': 'a', 'iris.ts': 'b' });
  });

  test('whatever `pack` packed', async () => {
    const files = { ...solutions, 'lib/größe.ts': 'export const π = 3;' };
    const work = await workInZip(
      builtIn.lessons,
      packWork(new Map(Object.entries(files)), '1. Bands.'),
    );
    expect(work.files).toEqual(files);
    expect(work).toMatchObject({ answers: '1. Bands.', problems: [], remarks: [] });
  });

  test('in any order of the entries', async () => {
    const entries = [
      upload('a/lloyd.ts', right),
      upload('b/lloyd.ts', wrong),
      upload('b/lloyd (2).ts', 'export {}'),
      upload('a/util.ts', 'a'),
      upload('c/iris.ts', 'export {}'),
    ];
    const expected = await findWork(builtIn.lessons, entries);
    const orders = fc.shuffledSubarray(entries, { minLength: entries.length });
    const same = async (order) => {
      expect(await findWork(builtIn.lessons, order)).toEqual(expected);
    };
    await fc.assert(fc.asyncProperty(orders, same), { seed: 1, numRuns: 30 });
  });
});

describe('says what is in doubt', () => {
  const link = [strToU8('/etc/hostname'), { os: 3, attrs: 0o120777 << 16 }];
  const nested = (depth) => (depth ? { 'z.zip': zipOf(nested(depth - 1)) } : { 'iris.ts': right });
  test.each([
    [{ 'lloyd (1).ts': wrong }, /also a different w.zip\/lloyd \(1\).ts/],
    [{ 'lloyd_v2.ts': wrong }, /also a different w.zip\/lloyd_v2.ts/],
    [{ 'backup/lloyd.ts': wrong }, /also a different w.zip\/backup/],
    [{ 'week2/iris.ts': solutions['iris.ts'] }, /several folders/],
    [{ 'iris_final.ts': 'export {}' }, /taken as iris.ts, which is a guess/],
    [{ '../iris.ts': wrong }, /leaves the folder/],
    [{ '/tmp/iris.ts': wrong }, /leaves the folder/],
    [{ 'C:\\iris.ts': wrong }, /leaves the folder/],
    [{ 'iris.ts': link }, /it is a link/],
    [{ 'more.zip': 'not a zip' }, /more.zip was refused: it is damaged/],
    [{ 'iris.ts': ' '.repeat(2_000_001) }, /over the limit of 2 MB/],
    [nested(3), /inside 3 other archives/],
  ])('%# and keeps the rest', async (files, problem) => {
    const work = await inZip({ 'lloyd.ts': right, ...files });
    expect(work.problems).toEqual([expect.stringMatching(problem)]);
    expect(work.files['lloyd.ts']).toBe(right);
  });

  test.each([
    [{ 'report.pdf': '%PDF' }, /There is only w.zip\/report.pdf/],
    [{ ...under('starter', stubs), ...under('solutions', solutions) }, /never graded/],
  ])('no lesson file %#', async (files, problem) => {
    expect(await inZip(files)).toMatchObject({ problems: [expect.stringMatching(problem)] });
    expect((await inZip(files)).files).toEqual({});
  });

  /** Changes the unpacked size in both of the first entry's headers. */
  function declaring(size, zip) {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, 22);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return bytes;
  }

  test.each([
    [300e6, /expands past the limit of 250 MB/],
    [10, /lloyd.ts was refused: it is damaged/],
  ])('an entry that declares %d bytes', async (size, problem) => {
    const work = await workInZip(
      builtIn.lessons,
      declaring(size, zipOf({ 'lloyd.ts': ' '.repeat(1e6) })),
    );
    expect(work.problems[0]).toMatch(problem);
    expect(work.files).toEqual({});
  });

  test('a damaged zip never throws, nor gives other code', async () => {
    const zip = zipOf({ 'lloyd.ts': right });
    const damage = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      const { files, problems } = await workInZip(builtIn.lessons, zip.with(at, byte));
      expect(Object.values(files)).toEqual(Object.keys(files).length > 0 ? [right] : []);
      expect(Object.keys(files).length + problems.length).toBeGreaterThan(0);
    });
    await fc.assert(damage, { seed: 1, numRuns: 150 });
  });
});

describe('of several attempts', () => {
  const [first, second] = [1, 2].map((n) => ({ upload: n, time: `2027-01-0${n}T10:00` }));

  test('the last counts, and earlier ones fill its gaps', async () => {
    const earlier = [upload('lloyd.ts', wrong, first), upload('iris.ts', 'export {}', first)];
    const work = await findWork(builtIn.lessons, [...earlier, upload('lloyd.ts', right, second)]);
    expect(work).toMatchObject({ files: { 'lloyd.ts': right }, time: second.time });
    expect(work.problems).toEqual([expect.stringMatching(/from an earlier one/)]);
  });

  test.each([
    ['essay.pdf', first],
    ['util.ts', second],
  ])('a later %s counts for the time only if it is used', async (name, { time }) => {
    const lloyd = upload('lloyd.ts', "export * from './util';", first);
    expect((await findWork(builtIn.lessons, [lloyd, upload(name, right, second)])).time).toBe(time);
  });
});

test('a later attempt counts under any name, unless it is only a helper', async () => {
  const [first, second] = [1, 2].map((n) => ({ upload: n, time: `2027-01-0${n}T10:00` }));
  const later = upload('lloyd_v2.ts', right, second);
  const renamed = await findWork(builtIn.lessons, [upload('lloyd.ts', wrong, first), later]);
  expect(renamed.files).toEqual({ 'lloyd.ts': right });
  expect(renamed.remarks).toEqual([expect.stringContaining('lloyd_v2.ts was taken')]);
  const front = "export * from './lloyd_v2';";
  expect(await findWork(builtIn.lessons, [upload('lloyd.ts', front, first), later])).toMatchObject({
    files: { 'lloyd.ts': front, 'lloyd_v2.ts': right },
    problems: [],
  });
});

test('an upload without code still has its time', async () => {
  const time = '2027-01-01T10:00';
  expect(await findWork(builtIn.lessons, [upload('essay.pdf', 'x', { time })])).toMatchObject({
    time,
  });
});

test('what the kit wrote in a student’s folder is neither packed nor taken in', async () => {
  const written = {
    'debug/lloyd-1.test.ts': 'export {}',
    'vitest.config.mjs': 'export default {}',
    'kmeans-kit.d.ts': 'export {}',
    'report/index.html': 'x',
    'plots/scratch-1.png': 'x',
    'iris-clusters/clustered.csv': 'x',
  };
  const own = { 'lloyd.ts': right, 'debug/mine.ts': 'a', 'plots/mine.ts': 'b' };
  const packed = unzipSync(packWork(new Map(Object.entries({ ...own, ...written }))));
  expect(Object.keys(packed)).toEqual(Object.keys(own));
  const older = {
    '.kmeans-kit/copies/lloyd-1.ts': wrong,
    [PACK_NAME]: zipOf({ 'lloyd.ts': wrong }),
  };
  const work = await inZip(under('report', { ...own, ...written, ...older }));
  expect([work.files, work.problems]).toEqual([own, []]);
  expect((await inZip(written)).problems).toEqual(['No lesson file was found.']);
});
