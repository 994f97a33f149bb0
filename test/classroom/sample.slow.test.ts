import { expect, test } from 'vitest';
import { grade } from '../../src/course/grade';
import { builtIn } from '../../src/kmeans/course';
import { codeWriter, loopsForEver } from '../../src/kmeans/sample/student-code';
import { compile } from '../../src/sandbox/compile';
import { submit } from '../support';

const lessons = builtIn.lessons.slice(0, 8).map(({ id }) => id);
const graded = (files) => grade(submit(Object.fromEntries(files)), builtIn, { lessons });

test('the sample code compiles, and differs in more than its comments', () => {
  const codeOf = codeWriter({ lessons, seed: 1 });
  const folders = Array.from({ length: 40 }, (_, i) => [...codeOf(i + 1)]);
  const faults = folders.flat().map(([name, text]) => compile(name, text).message);
  expect(faults.filter(Boolean)).toEqual([]);
  const bare = folders.map((files) => files.join().replace(/\/\*[^]*?\*\/|\/\/.*/g, ''));
  expect(new Set(bare).size).toBe(40);
});

test.each([1, 2])('without slips, student %d earns every point', async (n) => {
  const report = await graded(codeWriter({ lessons, seed: 1, flawless: true })(n));
  const failed = report.lessons
    .flatMap(({ checks }) => checks)
    .filter((c) => c.status !== 'passed');
  expect(failed).toEqual([]);
});

test('a student who is meant to loop for ever does', async () => {
  expect(loopsForEver(7)).toBe(true);
  const report = await graded(codeWriter({ lessons, seed: 1 })(7));
  expect(report.lessons.flatMap(({ checks }) => checks.map((c) => c.status))).toContain('timeout');
});
