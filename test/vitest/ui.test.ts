import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradeFiles, stubs, temporaryFolder, withPrelude } from '../support';

const MARKS = { passed: '✓', todo: '□' };

test.each([
  [
    'wrong',
    { 'lloyd.ts': withPrelude('lloyd', 'lloyd', 'maxIterations = 300;') },
    'ignoring maxIterations',
  ],
  ['not written', stubs, 'Not written yet: squaredDistance'],
  ['missing', { 'warmup.ts': stubs['warmup.ts'] }, 'lloyd.ts is missing'],
])('Vitest agrees with check on a lesson that is %s', async (kind, files, says) => {
  const dir = temporaryFolder(files);
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['dist/kmeans-kit.js', 'ui', 'lloyd', '--once', '--dir', dir],
    { encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } },
  );
  const { checks } = await gradeFiles(files, 'lloyd');
  const verdicts = [...stdout.matchAll(/^ ([✓×□]) \S+ > (\w+ > .*?)(?: \d+ms)?(?: \[.*)?$/gm)];
  expect(verdicts.map(([, mark, name]) => [name, mark])).toEqual(
    checks.map((check) => [`${check.function} > ${check.title}`, MARKS[check.status] ?? '×']),
  );
  expect(stdout + stderr).toContain(says);
  expect(status).toBe(1);
  if (kind === 'wrong') expect(existsSync(join(dir, 'report', 'lloyd-steps.png'))).toBe(true);
});
