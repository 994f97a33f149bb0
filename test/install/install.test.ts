import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support';
import { pageAt, startUi } from '../vitest/start-ui';
import { shell, tarball } from './support';

/** Installs what is committed, not what is in the working tree. */
const gitUrl = () => `git+${pathToFileURL(resolve('.'))}`;

// These need the registry and a few minutes, so they run in `npm run test:slow`.
describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  test('init, check, report, ui and export work', { timeout: 900_000 }, async () => {
    const home = temporaryFolder({ 'package.json': '{ "private": true }' });
    shell(`npm install "${source()}"`, home);
    shell('npx --no kmeans-kit init mine', home);
    const dir = join(home, 'mine');
    const kit = join(home, 'node_modules', 'kmeans-kit', 'dist', 'kmeans-kit.js');
    expect(() => execFileSync(process.execPath, [kit, 'check', 'lloyd'], { cwd: dir })).toThrow(
      expect.objectContaining({ status: 1 }),
    );

    copyFileSync('solutions/lloyd.ts', join(dir, 'lloyd.ts'));
    const report = JSON.parse(shell('npx --no kmeans-kit check lloyd --json', dir));
    expect(report.score).toBe(report.maxScore);
    expect(shell('npx --no kmeans-kit read lloyd', dir)).toContain('Voronoi');

    shell('npx --no kmeans-kit report lloyd --out pictures', dir);
    expect(existsSync(join(dir, 'pictures', 'lloyd-steps.png'))).toBe(true);

    const ui = await startUi(kit, ['lloyd'], dir);
    expect(await pageAt(ui.address)).toContain('<title>Vitest</title>');
    await ui.waitFor(/PASS +Waiting/);
    expect(existsSync(join(dir, 'report', 'lloyd-steps.png'))).toBe(true);

    shell('npx --no kmeans-kit export site --config two-week --out site', home);
    shell('npx --no kmeans-kit export student --config two-week --out kit', home);
    const handOut = join(home, 'kit');
    shell('npm install', handOut);
    shell(`node dist/kmeans-kit.js report lloyd --dir "${dir}" --out pictures`, handOut);
    expect(existsSync(join(handOut, 'pictures', 'lloyd-steps.png'))).toBe(true);
    // The canvas of that name would download or compile a binary.
    expect(existsSync(join(home, 'node_modules', 'prebuild-install'))).toBe(false);
  });
});
