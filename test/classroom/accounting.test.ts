import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8 } from 'fflate';
import { packTar } from 'modern-tar';
import { describe, expect, test } from 'vitest';
import { newStudent } from '../../src/classroom/lists/student';
import { markStudent } from '../../src/classroom/publish/row';
import { keepDocuments } from '../../src/classroom/run/documents';
import { fileEntry } from '../../src/intake/entry';
import { findWork, sortOut } from '../../src/intake/find-work';
import { outlineOf } from '../../src/intake/outline';
import { builtIn } from '../../src/kmeans/course';
import { solutions, stubs, temporaryFolder } from '../support';
import { contentsOf, right, wrong, zipOf } from './support';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const entriesOf = (files, more = {}) =>
  Object.entries(files).map(([path, content]) => ({
    ...fileEntry(path, bytesOf(content)),
    ...more,
  }));
const workIn = (files) => findWork(builtIn.lessons, entriesOf(files));
const tarOf = (files) =>
  packTar(
    Object.entries(files).map(([name, content]) => {
      const body = bytesOf(content);
      return { header: { name, size: body.length }, body };
    }),
  );
const PACKERS = {
  'a.zip': zipOf,
  'a.tar': tarOf,
  'a.tgz': async (files) => gzipSync(await tarOf(files)),
  'a.tar-1.gz': async (files) => gzipSync(await tarOf(files)),
};
const scaling = solutions['scaling.ts'];

test('every file is graded, kept or set aside, and work is never passed over in silence', async () => {
  const names =
    'lloyd.ts Lloyd-2.ts loyd.ts iris.ts util.ts code.txt answers.md essay.pdf a.png b.rar c.7z d.py package.json .hidden';
  const path = fc
    .tuple(fc.constantFrom('', 'work/', 'old/'), fc.constantFrom(...names.split(' ')))
    .map((parts) => parts.join(''));
  const content = fc.constantFrom(right, wrong, stubs['lloyd.ts'], 'words', '');
  const wrappers = fc.array(fc.constantFrom(...Object.keys(PACKERS)), { maxLength: 2 });
  const upload = fc.tuple(fc.dictionary(path, content, { minKeys: 1, maxKeys: 5 }), wrappers);
  const property = fc.asyncProperty(fc.array(upload, { maxLength: 3 }), async (uploads) => {
    const [entries, sent] = [[], new Map()];
    for (const [i, [own, archives]] of uploads.entries()) {
      let files = own;
      for (const name of archives) files = { [name]: await PACKERS[name](files) };
      const under = (name) => [i, name].join('/');
      entries.push(...entriesOf(files).map((entry) => ({ ...entry, path: under(entry.path) })));
      for (const [name, text] of Object.entries(own)) {
        sent.set(under([...archives.toReversed(), name].join('/')), text);
      }
    }
    const { files, received, problems } = await findWork(builtIn.lessons, entries);
    expect(received.map((file) => file.path)).toEqual([...sent.keys()].sort());
    for (const { path: name, fate, reason } of received) {
      const text = sent.get(name);
      const isInUse = Object.values(files).includes(text);
      const isCode = /\.(ts|txt)$/.test(name) && [right, wrong].includes(text);
      if (fate === 'graded') expect(isInUse).toBe(true);
      if (fate === 'set aside') expect(reason).toBeTruthy();
      if (/\.(pdf|png)$/.test(name)) expect(fate).toBe('kept');
      if (/\.(rar|7z|py)$/.test(name)) expect(problems.join()).toContain(name);
      if (isCode && !isInUse) expect(problems).not.toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

describe('a tar', () => {
  test.each(Object.keys(PACKERS))('%s opens inside a zip', async (name) => {
    const inner = await PACKERS[name]({ './w/lloyd.ts': right, 'w/node_modules/iris.ts': 'x' });
    const { files, problems } = await workIn({ 'w.zip': zipOf({ [name]: inner }) });
    expect([files, problems]).toEqual([{ 'lloyd.ts': right }, []]);
  });

  const link = { header: { name: 'iris.ts', size: 0, type: 'symlink', linkname: 'lloyd.ts' } };
  test.each([
    [async () => (await tarOf({ 'iris.ts': right })).slice(0, 900), /it is damaged/],
    [() => tarOf({}), /it is empty/],
    [() => packTar([link]), /it is a link/],
    [() => tarOf({ '../iris.ts': right }), /leaves the folder/],
    [() => gzipSync(new Uint8Array(251e6), { level: 1 }), /past the limit of 250 MB/],
  ])('%# is refused, and the rest is graded', async (make, problem) => {
    const work = await workIn({ 'a.tar.gz': await make(), 'b.zip': zipOf({ 'lloyd.ts': right }) });
    expect(work.problems).toEqual([expect.stringMatching(problem)]);
    expect(work.files).toEqual({ 'lloyd.ts': right });
  });
});

describe('a lesson is known by its exports', () => {
  const listed = `${right.replaceAll('export ', '')}\nexport { assign, lloyd as lloyd };`;
  const both = `${scaling}\n${right}`;
  test.each([
    [{ 'loyd.ts': right }, { 'lloyd.ts': right }],
    [{ 'week2.ts': listed, 'lloyd.ts': stubs['lloyd.ts'] }, { 'lloyd.ts': listed }],
    [{ 'all.ts': both }, { 'scaling.ts': both, 'lloyd.ts': both }],
    [{ 'lloyd.ts': both }, { 'scaling.ts': both, 'lloyd.ts': both }],
    [
      { 'lloyd.ts': scaling, 'scaling.ts': right },
      { 'scaling.ts': scaling, 'lloyd.ts': right },
    ],
  ])('%#, with a note', async (sent, files) => {
    const work = await workIn(sent);
    expect([work.files, work.problems]).toEqual([files, []]);
    expect(work.remarks[0]).toMatch(/since it exports/);
  });

  test.each([
    { 'lloyd.ts': "export * from './limits';", 'limits.ts': right },
    { 'lloyd.ts': "export * from './lib';", 'lib/index.ts': right },
    { 'lloyd.ts': right, 'util.ts': 'export const mean = 1;' },
    { 'lloyd.ts': right, 'notes.ts': `/* ${scaling.replaceAll('*/', '')} */` },
  ])('but a helper stays one %#', async (files) => {
    const work = await workIn(files);
    expect([work.files, work.problems, work.remarks]).toEqual([files, [], []]);
  });

  test.each([
    [{ 'lloyd.ts': wrong, 'final.ts': right }, /also a different final.ts/],
    [{ 'lloyd.ts': stubs['lloyd.ts'], 'a.ts': right.replaceAll('export ', '') }, /a.ts defines/],
  ])('and a doubt is named %#', async (files, problem) => {
    expect((await workIn(files)).problems).toEqual([expect.stringMatching(problem)]);
  });

  // Were any pattern worse than linear, one of these would outlast the test.
  test.each(['/*', 'export {', 'export ', ' ', "'./", 'function *', '(a = '])(
    'in two million characters of %j',
    (piece) => {
      const { exports } = outlineOf(
        `export const a = 1; export ${piece.repeat(2e6 / piece.length)}`,
      );
      expect(exports).toContain('a');
    },
  );
});

test('a kept file cannot run, nor choose where it is written', async () => {
  const out = temporaryFolder({});
  const sent = { 'a b/My Essay.PDF': 'a', 'text.html': '<script>', 'con.bat': 'c' };
  await keepDocuments(out, '../s', await sortOut(builtIn.lessons, entriesOf(sent)));
  const names = Object.keys(contentsOf(out)).map((name) => name.replace(/[-~][\da-f]{10,}/g, ''));
  expect(names.map((name) => name.replaceAll('\\', '/'))).toEqual(
    ['My-Essay.pdf', 'con-bat.txt', 'text-html.txt'].map((name) => `documents/s/${name}`),
  );
});

describe.each([
  ['by the clock', { time: '2027-01-15T20:00' }, { time: '2027-01-18T20:00' }],
  ['by Canvas’s mark', { markedLate: false }, { markedLate: true }],
])('lateness %s', (_, early, late) => {
  const config = {
    lessons: [{ id: 'lloyd', worth: 1, voided: [] }],
    due: '2027-01-15T23:59',
    timeZone: 'UTC',
    extensions: {},
  };
  const checks = [{ id: 'a', score: 1, maxScore: 1, status: 'passed' }];
  const report = { lessons: [{ id: 'lloyd', standIns: [], checks }] };
  const first = { 'lloyd.ts': right, 'essay.pdf': 'a' };

  test.each([
    [first, 'no', 'graded'],
    [{ 'answers.md': 'b' }, 'no', 'needs a look'],
    [{ 'essay.pdf': 'b' }, 'no', 'needs a look'],
    [{ 'lloyd.ts': wrong }, 'yes', expect.any(String)],
  ])('%#', async (second, isLate, status) => {
    const entries = [
      ...entriesOf(first, { ...early, upload: 1 }),
      ...entriesOf(second, { ...late, upload: 2 }),
    ];
    const work = await keepDocuments(
      temporaryFolder({}),
      's',
      await sortOut(builtIn.lessons, entries),
    );
    const student = { ...newStudent('s', 's', 2), markedLate: late.markedLate };
    const { row } = markStudent(
      { config },
      student,
      { on: () => [] },
      { result: { work, report } },
    );
    expect(row).toMatchObject({ lateness: { late: isLate }, status });
  });
});
