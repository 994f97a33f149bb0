import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { gradeFiles, solutions, temporaryFolder, withPrelude } from '../support';
import { startUi } from './start-ui';

const KIT = 'dist/kmeans-kit.js';
const wrong = { 'lloyd.ts': withPrelude('lloyd', 'lloyd', 'maxIterations = 300;') };

test('Vitest gives each check the verdict that check gives, and the reporter draws', async () => {
  const dir = temporaryFolder(wrong);
  const { stdout, status } = spawnSync(
    process.execPath,
    [KIT, 'ui', 'lloyd', '--once', '--dir', dir],
    {
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    },
  );
  const { checks } = await gradeFiles(wrong, 'lloyd');
  const verdicts = [...stdout.matchAll(/^ ([✓×]) \S+ > (\w+ > .*?)(?: \d+ms)?$/gm)];
  expect(verdicts.map(([, mark, name]) => [name, mark === '✓'])).toEqual(
    checks.map((check) => [`${check.function} > ${check.title}`, check.status === 'passed']),
  );
  expect(stdout).toContain('This looks like ignoring maxIterations');
  expect(status).toBe(1);
  expect(existsSync(join(dir, 'report', 'lloyd-steps.png'))).toBe(true);
});

test('the page is served, and a save reruns the checks', async () => {
  const dir = temporaryFolder(wrong);
  const ui = await startUi(KIT, ['lloyd', '--dir', dir]);
  expect(await (await fetch(ui.address)).text()).toContain('<title>Vitest</title>');
  await ui.waitFor(/Tests failed/);
  await vi.waitFor(
    () => {
      if (!/RERUN/.test(ui.output())) writeFileSync(join(dir, 'lloyd.ts'), solutions['lloyd.ts']);
      expect(ui.output()).toMatch(/PASS +Waiting/);
    },
    { timeout: 120_000, interval: 1000 },
  );

  writeFileSync(join(dir, 'lloyd.ts'), wrong['lloyd.ts']);
  await ui.waitFor(/PASS +Waiting[^]*Tests failed/);
  // Writing the report starts no run of its own.
  expect(ui.output()).not.toContain('refresh');
});
