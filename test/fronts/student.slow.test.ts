import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runKit } from '../run-kit';
import { NEARLY, RIGHT, withCourse } from './other-course';

test('a folder made by init --course remembers it, for every command', () => {
  const dir = withCourse();
  const work = join(dir, 'work');
  const kit = (...args) => runKit(args, work);
  expect(runKit(['init', '--course', 'course'], dir).status).toBe(0);
  expect(readdirSync(work)).toEqual(expect.arrayContaining(['adding.ts', 'part-2.ts']));
  expect(readFileSync(join(work, 'scratch.ts'), 'utf8')).not.toMatch(/iris/);
  expect(kit('list').stdout).not.toContain('part-2');
  expect(kit('read').stdout).toContain('has no text');
  expect(kit('hint').stdout).toContain('no hints for total');
  expect(kit('quiz').stdout).toContain('has no quiz');
  expect(kit('solution', '--yes').stdout).toBe(RIGHT);
  expect(kit('run', 'scratch.ts').stdout).toContain('scratch-1.png');

  writeFileSync(join(work, 'adding.ts'), NEARLY);
  const { stdout, status } = kit('check');
  expect([status, stdout]).toEqual([1, expect.stringContaining('likes marmalade')]);
  expect(stdout).not.toContain('--course');
  expect(kit('ui', '--once').stdout).toContain('likes marmalade');

  writeFileSync(join(work, 'adding.ts'), RIGHT);
  expect(JSON.parse(kit('check', '--json').stdout)).toMatchObject({ score: 7, maxScore: 7 });
  expect(kit('list').stdout).toMatch(/part-2.*optional[^]*1 of 1 lessons/);
  expect(kit('report').status).toBe(0);
  expect(readFileSync(join(work, 'report/index.html'), 'utf8')).toContain('Your Sums report');
  expect(kit('pack').stdout).toMatch(/Total +7\/7/);
  expect(kit('reset', 'adding').stdout).toContain('is the stub again');
});

test('a course that cannot be opened is named, with status 2', () => {
  const dir = withCourse({ 'terms/c.json': '{ "course": "../gone" }' });
  const { status, stderr } = runKit(
    ['export', 'student', '--config', 'terms/c.json', '--out', 'x'],
    dir,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('gone')]);
});
