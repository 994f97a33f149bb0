import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { classroom, contentsOf, KIT, kit, right, three } from './support';

test('one job, two jobs, merged shards and a killed run all give the same output', async () => {
  const loop = right.replace('j < a.length; j++', ';');
  const { dir, grade } = classroom({
    ...three,
    'class/d/lloyd.ts': loop,
    'class/e/lloyd.ts': right,
  });
  const outputIn = (folder) => {
    const files = Object.entries(contentsOf(join(dir, folder)));
    return Object.fromEntries(files.filter(([path]) => !path.startsWith('records')));
  };

  const args = [KIT, 'grade', 'class', '--config', 'c.json', '--out', 'out', '--jobs', '1'];
  const killed = spawn(process.execPath, args, { cwd: dir, stdio: 'ignore' });
  const begun = () => expect(existsSync(join(dir, 'out/records/students/a.json'))).toBe(true);
  await vi.waitFor(begun, { timeout: 120_000, interval: 10 });
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  const { text } = grade('--jobs', '1');
  expect(text).toMatch(/and kept \d/);

  const seed = ['--seed', /seed is (\d+)/.exec(text)[1]];
  grade(...seed, '--jobs', '2', '--out', 'two');
  expect(outputIn('two')).toEqual(outputIn('out'));

  expect(grade('--shard', '1/2').text).toContain('needs --seed');
  grade(...seed, '--shard', '1/2', '--out', 'shards/1');
  expect(kit(dir, 'merge', 'shards', '--out', 'all').text).toContain('missing: 2/2');
  grade('--seed', '1', '--shard', '2/2', '--out', 'shards/2');
  expect(kit(dir, 'merge', 'shards', '--out', 'all').text).toContain('different seeds');
  grade(...seed, '--shard', '2/2', '--out', 'shards/2');
  expect(kit(dir, 'merge', 'shards/2', 'shards/1', '--out', 'all').status).toBe(0);
  expect(outputIn('all')).toEqual(outputIn('out'));
});

test('a changed kit regrades, and its failure is nobody’s zero', () => {
  const { dir, grade, rows } = classroom(three);
  grade();
  for (const part of ['dist', 'package.json', 'solutions', 'starter', 'templates']) {
    cpSync(part, join(dir, 'kit', part), { recursive: true });
  }
  writeFileSync(join(dir, 'kit/dist/class-worker.js'), 'process.exit(1)');
  const args = ['kit/dist/kmeans-kit.js', 'grade', 'class', '--config', 'c.json', '--out', 'out'];
  expect(spawnSync(process.execPath, args, { cwd: dir }).status).toBe(3);
  expect(rows()[0]).toMatchObject({ score: '', status: 'not graded' });
  grade();
  expect(rows()[0]).toMatchObject({ score: '20', status: 'graded' });
});

test('Ctrl+C ends a run even while it is busy', async () => {
  const { dir } = classroom({
    ...three,
    // Blocks the process for good once the folder is locked and the first record is written.
    'busy.cjs': `const { existsSync } = require('node:fs');
      setInterval(() => {
        if (!existsSync('out/records/run.json')) return;
        require('node:fs').writeFileSync('blocked', '');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      }, 5).unref();`,
  });
  const args = ['-r', './busy.cjs', KIT, 'grade', 'class', '--config', 'c.json', '--out', 'out'];
  const run = spawn(process.execPath, args, {
    cwd: dir,
    stdio: 'ignore',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  await vi.waitUntil(() => existsSync(join(dir, 'blocked')), { timeout: 60_000 });
  run.kill('SIGINT');
  expect(await once(run, 'exit')).toEqual([null, 'SIGINT']);
});
