import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath } from '../../src/common/kit';
import { run } from '../run-kit';
import { EMPTY_CLUSTER_NAN, PROGRESS, student } from './kit';

test('init neither overwrites nor hides work', () => {
  const { folder, kit, read, write } = student();
  write('lloyd.ts', 'mine');
  write('iris.js', 'mine too');
  for (const file of ['iris.ts', 'elbow.ts', 'songs.ts']) rmSync(join(folder, file));
  write('Songs.ts', 'and mine');
  expect(kit('init').stdout).toContain('added 1 file,');
  expect(read('lloyd.ts')).toBe('mine');
  expect(existsSync(join(folder, 'iris.ts'))).toBe(false);
});

test('commands find the folder from one inside it', () => {
  const data = join(student().folder, 'data');
  mkdirSync(data);
  expect(run(data, kitPath('dist', 'kmeans-kit.js'), ['list']).stdout).toContain('0 of 12');
});

test('check shows one failure in full, and blames the root', () => {
  const { kit, write } = student();
  write('lloyd.ts', EMPTY_CLUSTER_NAN);
  const { status, stdout } = kit('check', 'lloyd');
  expect(status).toBe(1);
  expect(stdout).toMatch(/keeps its centroid +0\/2\n +updateCentroids\(.*\n +expected .*\n.*NaN/);
  expect(stdout.match(/This looks like/g)).toHaveLength(1);
  expect(stdout).toContain('lloyd: waits for updateCentroids');
  expect(JSON.parse(kit('check', '2', '--json').stdout).lessons).toHaveLength(1);
});

test('a syntax error is said once, with its line, and spends no hint', () => {
  const { kit, read, write } = student();
  write('lloyd.ts', '\r\nconst broken = ;\r\n');
  const { stdout } = kit('check', 'lloyd');
  expect(stdout.match(/Syntax error/g)).toHaveLength(1);
  expect(stdout).toContain('2 │ const broken = ;');
  expect(kit('hint').stdout).toContain('Fix this first');
  expect(JSON.parse(read(PROGRESS)).hints).toEqual({});
});

test('damaged progress blocks nothing, and newer progress is never overwritten', () => {
  const { kit, read, write } = student();
  for (const damaged of ['{"hin', 'null', '{"hints":{"warmup/mean":"x"},"verdicts":[7]}']) {
    write(PROGRESS, damaged);
    expect(kit('hint').stdout).toContain('Hint 1 of 3');
  }
  write(PROGRESS, '{"formatVersion":99}');
  expect(kit('hint')).toMatchObject({ status: 2, stderr: expect.stringContaining('newer') });
  expect(kit('check', '0').status).toBe(1);
  expect(read(PROGRESS)).toBe('{"formatVersion":99}');
});

test('reset keeps every version that it replaces', () => {
  const { kit, read, write } = student();
  const stub = read('lloyd.ts');
  for (const work of ['first', 'second']) {
    write('lloyd.ts', work);
    kit('reset', 'lloyd');
  }
  expect(read('lloyd.ts')).toBe(stub);
  expect([1, 2].map((n) => read(`.kmeans-kit/copies/lloyd-${n}.ts`))).toEqual(['first', 'second']);
});

test('reset says where work under another name is', () => {
  const { folder, kit, read, write } = student();
  rmSync(join(folder, 'lloyd.ts'));
  write('lloyd.js', 'mine');
  expect(kit('reset', 'lloyd').stdout).toContain('still in lloyd.js');
  expect(read('lloyd.js')).toBe('mine');
});
