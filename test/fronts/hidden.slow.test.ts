import { appendFileSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeInto } from '../../src/handout/files';
import { rowsOf } from '../classroom/support';
import { run, runKit } from '../run-kit';
import { NEARLY, RIGHT, SECRET, withCourse } from './other-course';

const CONFIG = { course: '../course', total: 14 };
const withConfig = (more = {}, files = {}) =>
  withCourse({ 'terms/c.json': JSON.stringify({ ...CONFIG, ...more }), ...files });

function exported(dir, target, out = target) {
  const { status, stderr } = runKit(
    ['export', target, '--config', 'terms/c.json', '--out', out],
    dir,
  );
  expect([status, stderr]).toEqual([0, '']);
  return join(dir, out);
}

/** Every name and every byte. */
const bytesIn = (folder) =>
  globSync(['**', '.*/**', '**/.*'], { cwd: folder })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path + readFileSync(join(folder, path), 'latin1'))
    .join();

test.each(['student', 'site'])(
  'the %s export has no hidden check, not even a voided one',
  (target) => {
    const bytes = bytesIn(exported(withConfig({ voidedChecks: ['adding/marmalade'] }), target));
    expect(bytes).toContain('gives the right result');
    expect(SECRET.exec(bytes)?.[0]).toBeUndefined();
  },
);

test('at home, students are told of the hidden points, and earn only the others', () => {
  const kit = exported(withConfig(), 'github');
  expect(SECRET.exec(bytesIn(kit))?.[0]).toBeUndefined();
  writeFileSync(join(kit, 'work/adding.ts'), NEARLY);
  const told = 'Hidden checks decide 8 points';
  expect(readFileSync(join(kit, 'README.md'), 'utf8')).toContain(told);
  for (const args of [
    ['kmeans-kit', 'check'],
    ['kmeans-kit', 'pack'],
    ['job-summary', 'work'],
  ]) {
    const { stdout, status } = run(kit, `dist/${args[0]}.js`, args.slice(1));
    expect([status, stdout]).toEqual([0, expect.stringContaining(told)]);
    expect(stdout).toMatch(/ 6 ?\/ ?6/);
  }
  expect(run(kit, 'dist/kmeans-kit.js', ['--help']).stdout).not.toMatch(/cluster|k-means|solution/);
});

test('Gradescope runs the hidden checks, and tells only their points', () => {
  const dir = withConfig({}, { 'submission/adding.ts': NEARLY });
  writeInto(join(dir, 'source'), unzipSync(readFileSync(exported(dir, 'gradescope', 'a.zip'))));
  expect(SECRET.test(bytesIn(join(dir, 'source')))).toBe(true);
  expect(run(dir, 'source/dist/autograder.js', [dir]).status).toBe(0);
  const results = readFileSync(join(dir, 'results/results.json'), 'utf8');
  expect(JSON.parse(results)).toMatchObject({
    score: 6,
    tests: [{ max_score: 14, output: expect.stringContaining('0/4') }],
  });
  expect(results).not.toMatch(SECRET);
});

test('grade runs them, remembers the course, and regrades when it changes', () => {
  const dir = withCourse({
    'class/a/adding.ts': RIGHT,
    'class/b/adding.ts': NEARLY,
    'shown.json': '{ "showHidden": true }',
  });
  const grade = (...args) =>
    runKit(['grade', 'class', '--out', 'out', '--jobs', '1', ...args], dir).stdout;
  const page = (kind) => readFileSync(join(dir, 'out', kind, 'b.html'), 'utf8');
  expect(grade('--course', 'course')).toContain('Graded 2.');
  expect(rowsOf(join(dir, 'out/grades.csv')).map(({ score }) => score)).toEqual(['7', '3']);
  expect(page('feedback')).not.toMatch(SECRET);
  expect(page('marking')).toContain('likes marmalade');

  expect(grade('--config', 'shown.json')).toContain('Graded 0, and kept 2');
  expect(page('feedback')).toContain('likes marmalade');
  appendFileSync(join(dir, 'course/hidden/adding.ts'), '// changed');
  expect(grade()).toContain('Graded 2.');
});

test('merge finds the course of its shards, and refuses another version of it', () => {
  const dir = withConfig(
    { lessons: ['part-2'] },
    {
      'class/a/part-2 (1).ts': 'export const largest = (v) => Math.max(...v);',
      'class/b/part-2.ts': '',
    },
  );
  const options = [
    '--config',
    'terms/c.json',
    '--seed',
    '1',
    '--shard',
    '1/1',
    '--out',
    'shards/1',
  ];
  expect(runKit(['grade', 'class', ...options], dir).status).toBe(0);
  expect(runKit(['merge', 'shards', '--out', 'out'], dir).status).toBe(0);
  expect(rowsOf(join(dir, 'out/grades.csv')).map(({ score }) => score)).toEqual(['14', '0']);
  appendFileSync(join(dir, 'course/hidden/adding.ts'), '// changed');
  expect(runKit(['merge', 'shards', '--out', 'out'], dir)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another version'),
  });
});
