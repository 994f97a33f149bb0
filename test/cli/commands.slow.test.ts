import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath, packagePath } from '../../src/common/kit';
import { run } from '../run-kit';
import { temporaryFolder } from '../support';
import { EMPTY_CLUSTER_NAN, PROGRESS, solutionOf, student } from './kit';

test('init makes a folder whose types resolve and in which npx finds the kit', () => {
  const { folder } = student();
  expect(run(folder, packagePath('typescript', 'bin', 'tsc'), []).stdout).toBe('');
  const npx = spawnSync('npx --offline kmeans-kit list', { cwd: folder, shell: true });
  expect(`${npx.stdout}`).toContain('0 of 12 lessons');
});

test('npx in a checkout does not build again, and an install does', () => {
  const skips = (npm_command) =>
    spawnSync(process.execPath, ['build/built-for-npx.js'], {
      env: { ...process.env, npm_command },
    }).status === 0;
  expect([skips('exec'), skips('install')]).toEqual([true, false]);
});

test('start exits 0 with no points, and offers no npx where it would not find the kit', () => {
  const { status, stdout } = run(temporaryFolder(), kitPath('dist', 'kmeans-kit.js'), ['start']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Not written yet: mean[^]*node .*kmeans-kit\.js['"]? hint warmup/);
  expect(stdout).not.toContain('npx');
});

test('code that only seems unwritten is told why', () => {
  const { kit, read, write } = student();
  const stub = read('warmup.ts');
  expect(kit('check').stdout).toMatch(/Not written yet: .*\n\n/);
  write(
    'warmup.ts',
    stub.replace("'TODO');", "'TODO');\n  return 4;").replace('column(points', 'colum(points'),
  );
  expect(kit('check', '0').stdout).toMatch(/:24 still throws the TODO.*\n.*did you mean `column`/);
});

test('what a student prints stays text, and a type error is only advice', () => {
  const { kit, write } = student();
  const extra =
    'console.log("\\x1b[2J");\nexport const n: number = "one";\nconst plain = (x) => x;';
  write('warmup.ts', solutionOf('warmup') + extra);
  const { status, stdout } = kit('check', 'warmup', '--types');
  expect(status).toBe(0);
  expect(stdout).toContain('\\u001b[2J');
  expect(stdout).toMatch(/warmup\.ts:\d+: Type 'string'/);
  expect(stdout).not.toContain('implicitly');
});

test('hints follow the failing function as the file changes, and are remembered', () => {
  const { kit, write } = student();
  expect(kit('hint').stdout).toContain('Hint 1 of 3 for mean');
  write('lloyd.ts', EMPTY_CLUSTER_NAN);
  expect(kit('hint').stdout).toContain('Hint 1 of 3 for updateCentroids');
  expect(kit('hint').stdout).toContain('Hint 2 of 3 for updateCentroids');
  write('lloyd.ts', solutionOf('lloyd'));
  expect(kit('hint', 'lloyd').stdout).toContain('Nothing is failing');
  expect(kit('list').stdout).toMatch(/> ○ +1 +scaling[^]*✓ +2 +lloyd/);
});

test('a kept verdict lapses when a helper file changes', () => {
  const { kit, write } = student();
  write('lloyd.ts', "export * from './helper';");
  write('helper.ts', solutionOf('lloyd'));
  expect(kit('list').stdout).toContain('1 of 12');
  write('helper.ts', EMPTY_CLUSTER_NAN);
  expect(kit('list').stdout).toContain('0 of 12');
});

test('a call that is cut short says where the rest is', () => {
  const { kit, write } = student();
  write('iris.ts', solutionOf('iris').replace('fitMinMax(', 'fitNothing('));
  expect(kit('check', 'iris').stdout).toMatch(/…\n.*For the whole call/);
});

test('the solution is shown after passing, or when confirmed', () => {
  const { kit, write } = student();
  expect(kit('solution', '2')).toMatchObject({ status: 2, stdout: '' });
  expect(kit('solution', '2', '--yes').stdout).toBe(solutionOf('lloyd'));
  write('lloyd.ts', solutionOf('lloyd'));
  expect(kit('solution', '2').stdout).toBe(solutionOf('lloyd'));
});

test('the quiz asks one question before a lesson and three after', () => {
  const { typing, read, write } = student();
  typing('x\n2\n', 'quiz', '2');
  expect(JSON.parse(read(PROGRESS)).answers).toEqual({ 'lloyd/prediction': 1 });
  write('lloyd.ts', solutionOf('lloyd'));
  expect(typing('1\n1\n1\n', 'quiz', '2').stdout.match(/Right:|Not quite:/g)).toHaveLength(3);
});

test('drills go on until the student stops, and draw their picture', () => {
  const { typing, read } = student();
  const { stdout } = typing('1\n2\nq\n', 'quiz', 'elbow', '--drill');
  expect(stdout).toMatch(/Drill 3[^]*[012] of 2 right/);
  expect(read('.kmeans-kit/drill.png')).toContain('PNG');
});

test('slips are named', () => {
  const { kit } = student();
  expect(kit('chek').stderr).toContain('Did you mean check?');
  expect(kit('--dir', '.', 'check').stderr).toContain('before the options');
  expect(kit('init', 'lloyd.ts').stderr).toContain('is a file');
  expect(kit('read', 'loyd').stderr).toContain('Did you mean lloyd?');
  expect(kit('hint', 'asign').stderr).toContain('Did you mean assign?');
  expect(kit('hint', '2', 'asign').stderr).toContain('Did you mean assign?');
});

test.each([
  ['lloyd', EMPTY_CLUSTER_NAN, 'NaN'],
  ['seeding', solutionOf('seeding').replaceAll('random()', 'Math.random()'), 'The check fails'],
])('the test written for %s fails until the code is right, and keeps edits', (id, wrong, said) => {
  const { folder, kit, read, write } = student();
  for (const each of ['warmup', 'lloyd', 'inertia']) write(`${each}.ts`, solutionOf(each));
  write(`${id}.ts`, wrong);
  kit('check', id, '--write-test');
  const [name] = readdirSync(join(folder, 'debug'));
  const vitest = () => run(folder, packagePath('vitest', 'vitest.mjs'), ['run', name]);
  expect(vitest()).toMatchObject({ status: 1, stderr: expect.stringContaining(said) });

  const edited = `${read(`debug/${name}`)}// mine\n`;
  write(`debug/${name}`, edited);
  kit('check', id, '--write-test');
  expect(read(`debug/${name}`)).toBe(edited);

  write(`${id}.ts`, solutionOf(id));
  expect(vitest().status).toBe(0);
});

test('what goes to a pipe has no colours, on a CI machine either', () => {
  const { kit, write } = student();
  write('table.csv', 'a,b\n1,1\n2,1\n8,9\n9,9\n');
  for (const args of [['list'], ['check', 'lloyd'], ['cluster', 'table.csv', '--k', '2']]) {
    const { stdout } = kit(...args);
    expect(stdout).not.toBe('');
    expect(stdout).not.toContain('\u001B');
  }
});
