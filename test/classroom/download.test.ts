import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openDownload } from '../../src/classroom/download/download';
import { fileStem } from '../../src/classroom/run/records';
import { findWork } from '../../src/intake/find-work';
import { builtIn } from '../../src/kmeans/course';
import { SAMPLE_LAYOUTS } from '../../src/kmeans/sample/layouts';
import { sampleDownload } from '../../src/kmeans/sample/sample-class';
import { temporaryFolder } from '../support';
import { right, zipOf } from './support';

async function read(source) {
  const { layout, strays, submissions } = await openDownload(builtIn.lessons, source, 'out');
  const students = [];
  for await (const [student, entries] of submissions()) {
    students.push({ ...student, work: await findWork(builtIn.lessons, entries) });
  }
  return { layout, strays, students: students.sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

const readZip = (files) => read(join(temporaryFolder({ 'd.zip': zipOf(files) }), 'd.zip'));
const named = (...names) => readZip(Object.fromEntries(names.map((name) => [name, right])));

test.each(SAMPLE_LAYOUTS)('%s: zipped, unpacked and wrapped give the same', async (layout) => {
  const files = unzipSync(sampleDownload({ layout, students: 8, lessons: ['lloyd'], seed: 1 }));
  const wrapped = Object.entries(files).map(([path, bytes]) => [`a/b/${path}`, bytes]);
  const download = await readZip(files);
  expect(download.layout.toLowerCase()).toBe(layout);
  expect(download.students.map(({ work }) => 'lloyd.ts' in work.files)).toEqual(
    Array(8).fill(true),
  );
  expect(download.students.flatMap(({ work }) => work.problems)).toEqual([]);
  expect(await read(temporaryFolder(files))).toEqual(download);
  expect(await readZip(Object.fromEntries(wrapped))).toEqual(download);
});

describe('names', () => {
  test.each([
    ['Canvas', 'élèveun_LATE_12_3456_lloyd-1.ts', { id: '12', name: 'élèveun', markedLate: true }],
    ['Canvas', 'a_b_12_3456_02_lloyd.ts', { id: '12', name: 'a_b', markedLate: false }],
    ['Canvas', 'team_2_4711_90210_lloyd.ts', { id: '4711', name: 'team_2' }],
    ['Canvas', 'student_017_4711_90210_lloyd.ts', { id: '4711', name: 'student_017' }],
    ['Canvas', 'LATE_anon_x7Kq2_3456_lloyd.ts', { id: 'x7Kq2', isUnlinked: true }],
    ['Moodle', '学生 一_7_assignsubmission_file_/lloyd.ts', { id: '7', name: '学生 一' }],
    ['Moodle', '. S_7_assignsubmission_file/lloyd.ts', { id: '7', name: '. S' }],
    [
      'Moodle',
      'S_7_assignsubmission_file_lloyd.ts',
      { returnPrefix: 'S_7_assignsubmission_file_' },
    ],
    ['Blackboard', 'HW_1_s7_attempt_2027-01-02-13-04-05_lloyd.ts', { id: 's7' }],
    ['Brightspace', '7-9 - S - B - Oct 10, 2025 1022 AM/lloyd.ts', { id: '7', name: 'S - B' }],
    ['Brightspace', '7-9 - S - Oct 10, 2025 1022 AM - lloyd.ts', { id: '7', name: 'S' }],
    ['folders', 's.one/work/lloyd.ts', { id: 's.one' }],
    ['folders', 'lloyd.ts', { id: 'd' }],
    ['folders', 'work/lloyd.ts', { id: 'd' }],
  ])('%s: %s', async (layout, name, student) => {
    const work = { files: { 'lloyd.ts': right } };
    expect(await named(name)).toMatchObject({ layout, students: [{ ...student, work }] });
  });

  test('a Blackboard receipt settles where the username starts', async () => {
    const attempt = 'HW_s_7_attempt_2027-01-02-13-04-05';
    const files = {
      [`${attempt}.txt`]: 'Name: Student 7 (s_7)\r\n',
      [`${attempt}_lloyd.ts`]: right,
    };
    expect((await readZip(files)).students).toMatchObject([
      { id: 's_7', name: 'Student 7', work: { time: '2027-01-02T13:04:05' } },
    ]);
  });

  test('zips that merely look like Canvas’s stay apart', async () => {
    const { layout, students } = await named('a_2027_1_hw.zip', 'b_2027_1_hw.zip');
    expect([layout, students.length]).toEqual(['folders', 2]);
  });

  test('no two ids share a file name, and none leaves its folder', () => {
    const stems = ['ab', 'Ab', 'a b', 'a/b', '../ab', 'nul', '学生', '学员'].map(fileStem);
    expect(new Set(stems).size).toBe(8);
    for (const stem of stems) expect(stem).toMatch(/^(?!nul$)[a-z\d~-]+$/);
  });
});

describe('nobody disappears', () => {
  test('with one name, only a link, or a folder that was added by hand', async () => {
    const { students } = await named(
      's_1_5_lloyd.ts',
      's_2_6_lloyd.ts',
      't_3_link.html',
      'u/lloyd.ts',
    );
    expect(students.map(({ id }) => id)).toEqual(['1', '2', '3', 'u']);
    expect(students[3].isUnlinked).toBe(true);
  });

  test('with an empty folder, a bare clone, or a damaged archive', async () => {
    const files = { 'a/lloyd.ts': right, 'b/.git/HEAD': '', 'c.tar.gz': 'x', 'notes.txt': '' };
    const folder = temporaryFolder(files);
    mkdirSync(join(folder, 'd'));
    for (const download of [await read(folder), await readZip({ ...files, 'd/': '' })]) {
      const counts = download.students.map(({ id, work }) => [id, work.problems.length]);
      expect(Object.fromEntries(counts)).toEqual({ a: 0, b: 1, c: 2, d: 1 });
      expect(download.strays).toEqual(['notes.txt']);
    }
  });
});

describe('nobody reaches another’s files', () => {
  test('by a path', async () => {
    const { students, strays } = await named('a/../b/iris.ts', 'b/lloyd.ts', '../b/elbow.ts');
    expect(students.map(({ work }) => Object.keys(work.files))).toEqual([[], ['lloyd.ts']]);
    expect(strays).toEqual(['../b/elbow.ts']);
  });

  test('by a link', async () => {
    const folder = temporaryFolder({ 'a/notes.md': '', 'b/lloyd.ts': right });
    symlinkSync(join(folder, 'b'), join(folder, 'a', 'work'), 'junction');
    const [{ work }] = (await read(folder)).students;
    expect([work.files, work.problems[0]]).toEqual([{}, 'work was refused: it is a link.']);
  });
});
