import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { right, wrong } from '../classroom/support';
import { gradeFiles, solutions, stubs } from '../support';
import { exported, PRIVATE } from './support';

/** A hand-out with this checkout's packages, and its student folder made. */
function installed(more) {
  const home = exported('student', 'kit', more);
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'), 'junction');
  function run(...args) {
    const options = { cwd: home, encoding: 'utf8' };
    const { stdout, stderr, status } = spawnSync(
      process.execPath,
      ['dist/kmeans-kit.js', ...args],
      options,
    );
    return { status, text: stdout + stderr };
  }
  expect(run('init').status).toBe(0);
  return { home, run, save: (name, text) => writeFileSync(join(home, 'work', name), text) };
}

test('no file of a hand-out holds a solution’s source, or anything private', () => {
  const files = Object.entries(unzipSync(readFileSync(exported('student', 'kit.zip'))));
  const textOf = (pattern) =>
    files
      .flatMap(([path, bytes]) => (pattern.test(path) ? Buffer.from(bytes).toString() : []))
      .join('\n');
  const [all, taught] = [textOf(/./), textOf(/^(starter|lessons|templates)\//)];
  expect(files.filter(([path]) => /^(solutions|samples|presets)\/|\.map$/.test(path))).toEqual([]);
  expect(all).not.toMatch(PRIVATE);
  for (const [name, text] of Object.entries(solutions).filter(([name]) => name !== 'types.ts')) {
    const lines = text.split('\n').map((line) => line.trim());
    const own = lines.filter((line) => line.length > 30 && !taught.includes(line));
    // A hint may quote a line.
    expect(own.filter((line) => all.includes(line)).length, name).toBeLessThan(own.length / 3);
  }
});

test('a hand-out offers the assigned lessons, out of the instructor’s total', () => {
  const { home, run, save } = installed();
  expect(readdirSync(join(home, 'work')).filter((name) => name in stubs)).toEqual(
    ['elbow', 'inertia', 'lloyd', 'scaling', 'seeding', 'types', 'warmup'].map((id) => `${id}.ts`),
  );
  expect(run('--help').text).not.toMatch(/^ +(solution|sample|export)\b/m);
  expect(run('solution', 'lloyd', '--yes').status).toBe(2);
  expect(run('check', 'songs')).toEqual({
    status: 2,
    text: expect.stringContaining('not part of'),
  });

  // The first assigned lesson is no warm-up, to be passed over.
  save('elbow.ts', solutions['elbow.ts']);
  expect(run('list').text).toMatch(
    /^> ○ +2 +lloyd.*\n.*elbow.*16.67\/16.67\n\n.*1 of 2 lessons, 16.67 of 50 points\n$/,
  );
  save('lloyd.ts', right);
  expect(run('check', 'elbow').text).not.toContain('Fix ');
  expect(run('check')).toEqual({ status: 0, text: expect.stringMatching(/Total +50\/50/) });
  // The preset's handout tells students to name it.
  expect(run('pack', '--config', 'two-week').text).toMatch(/Total +50\/50/);
});

test('a voided check costs nothing in a hand-out', async () => {
  const { checks } = await gradeFiles({ 'lloyd.ts': wrong }, 'lloyd');
  const failed = checks.filter(({ status }) => status !== 'passed').map(({ id }) => `lloyd/${id}`);
  expect(failed).not.toEqual([]);
  const { run, save } = installed(`"voidedChecks": ${JSON.stringify(failed)},`);
  save('lloyd.ts', wrong);
  expect(JSON.parse(run('check', '--json').text)).toMatchObject({ score: 33.33, maxScore: 50 });
});
