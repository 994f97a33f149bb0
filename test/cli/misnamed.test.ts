import { expect, test } from 'vitest';
import { misnamedRows } from '../../src/cli/folder/misnamed';
import { builtIn } from '../../src/kmeans/course';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { solutions, stubs, temporaryFolder } from '../support';
import { student } from './kit';

const [work, stub] = [solutions['lloyd.ts'], stubs['lloyd.ts']];

function advice(files) {
  const folder = temporaryFolder(files);
  return misnamedRows(builtIn, folder, readFolder(folder), builtIn.lessons).map(({ text }) => text);
}

test.each([
  ...['lloyd (1).ts', 'lloyd(2).ts', 'lloyd copy.ts', 'lloyd - Copy.ts', 'Copy of Lloyd.ts'],
  ...['loyd.ts', 'week2.ts', 'lloyd.js', 'lloyd.ts.ts', 'lloyd.ts.txt', 'lloyd.txt', 'lloyd'],
])('work in %s is named', (name) => {
  expect(advice({ ...stubs, [name]: work })).toEqual([
    `Your work seems to be in "${name}", which is not graded. Rename it to lloyd.ts, in place of the untouched file.`,
  ]);
});

test.each([
  ['missing', {}],
  ['empty', { 'lloyd.ts': '' }],
  ['saved on Windows', { 'lloyd.ts': `\uFEFF// Ann\n${stub}`.replaceAll('\n', '\r\n') }],
])('a first function is noticed when the stub is %s', (_, own) => {
  const begun = work.slice(0, work.indexOf('export function assign'));
  const saved = Buffer.from(`\uFEFF${begun}`, 'utf16le');
  expect(advice({ ...own, 'loyd.ts.txt': saved })).toEqual([
    expect.stringContaining('"loyd.ts.txt"'),
  ]);
});

test.each([
  ['a second stub', { 'lloyd (1).ts': stub }],
  ['a spare copy of begun work', { 'lloyd.ts': `${stub}let mine;`, 'lloyd (1).ts': work }],
  ['a helper', { 'iris.ts': "import './tools';", 'tools.ts': work }],
  ['a helper with one function', { 'tools.ts': 'export function mean() {}' }],
  ['notes and tests', { 'lloyd.txt': 'assign first', 'lloyd.test.ts': 'assign([], []);' }],
])('no advice for %s', (_, files) => {
  expect(advice({ ...stubs, ...files })).toEqual([]);
});

test('check names the file, and its report stays as it was', () => {
  const { kit, write } = student();
  const before = kit('check', '2', '--json').stdout;
  write('lloyd (1).ts', work);
  expect(kit('check', '2').stdout).toMatch(/"lloyd \(1\)\.ts"[^]*Rename/);
  expect(kit('check', '2', '--json').stdout).toBe(before);
});
