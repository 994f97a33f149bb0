import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { solutions, temporaryFolder, withPrelude } from '../support';
import { pageAt, startUi } from './start-ui';

const KIT = 'dist/kmeans-kit.js';
const wrong = { 'lloyd.ts': withPrelude('lloyd', 'lloyd', 'maxIterations = 300;') };

test('the page is served, and a save or a deletion reruns the checks', async () => {
  const dir = temporaryFolder(wrong);
  const ui = await startUi(KIT, ['lloyd', '--dir', dir]);
  expect(await pageAt(ui.address)).toContain('<title>Vitest</title>');
  await ui.waitFor(/Tests failed/);
  await vi.waitFor(
    () => {
      if (!/RERUN/.test(ui.output())) writeFileSync(join(dir, 'lloyd.ts'), solutions['lloyd.ts']);
      expect(ui.output()).toMatch(/PASS +Waiting/);
    },
    { timeout: 120_000, interval: 1000 },
  );

  rmSync(join(dir, 'lloyd.ts'));
  await ui.waitFor(/PASS +Waiting[^]*lloyd.ts is missing[^]*Tests failed/);
  // Writing the report starts no run of its own.
  expect(ui.output()).not.toContain('refresh');
});
