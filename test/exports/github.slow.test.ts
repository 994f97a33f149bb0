import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, kit, rowsOf, wrong } from '../classroom/support';
import { solutions, temporaryFolder } from '../support';
import { breakGrader, exported, PRIVATE } from './support';

const WORKFLOW = '.github/workflows/grade.yml';

test('the template’s workflow grades work/, as `grade` does on a clone of it', () => {
  const repository = exported('github', 'class/one');
  expect(JSON.stringify(contentsOf(repository))).not.toMatch(PRIVATE);
  const [, command] = /run: node (.*) >>/.exec(readFileSync(join(repository, WORKFLOW), 'utf8'));
  const step = () =>
    spawnSync(process.execPath, command.split(' '), { cwd: repository, encoding: 'utf8' });
  expect(step()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^# Week \\<b\\>3.*: 0 \/ 50\n/),
  });

  writeFileSync(join(repository, 'work/lloyd.ts'), wrong);
  const { stdout } = step();
  expect(stdout).toContain('This looks like');
  const dir = dirname(dirname(repository));
  kit(dir, 'grade', 'class', '--config', 'c.json', '--seed', '1', '--out', 'out');
  const [{ score, notes }] = rowsOf(join(dir, 'out/grades.csv'));
  expect(stdout).toContain(`: ${score} / 50`);
  expect(notes).toMatch(/^The hand-in time is unknown\. Close to the reference[^.]*\./);

  // The lessons in between are not assigned, and stay unwritten.
  for (const name of ['lloyd.ts', 'elbow.ts'])
    writeFileSync(join(repository, 'work', name), solutions[name]);
  expect(step()).toMatchObject({ status: 0, stdout: expect.stringContaining(': 50 / 50') });

  breakGrader(join(repository, 'dist'));
  expect(step()).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^# This commit was not graded\n\D*$/),
  });
});

test('actionlint accepts every workflow', ({ skip }) => {
  skip(spawnSync('actionlint', ['-version']).status !== 0, 'actionlint is not on the PATH');
  const [, matrix] = /```yaml\n([^]*?)```/.exec(readFileSync('docs/exports.md', 'utf8'));
  const files = [
    '.github/workflows/ci.yml',
    join(exported('github', 'template'), WORKFLOW),
    join(temporaryFolder({ 'matrix.yml': matrix }), 'matrix.yml'),
  ];
  expect(spawnSync('actionlint', files, { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
