import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support';
import { shell, tarball } from './support';

test('an author works from an installed package', { timeout: 900_000 }, () => {
  const home = temporaryFolder({ 'package.json': '{ "private": true }' });
  shell(`npm install "${tarball()}"`, home);
  const dir = join(home, 'ciphers');
  cpSync('docs/examples/ciphers', dir, { recursive: true });
  const kit = (command: string) => shell(`npx --no kmeans-kit ${command}`, dir);

  expect(kit('prove')).toContain('Every proof holds.');
  kit('report cracking --course . --dir solutions --out pictures');
  expect(existsSync(join(dir, 'pictures', 'cracking-letters.png'))).toBe(true);
  kit('export site --course . --out ../site');
  kit('export student --course . --out ../kit');
  const handedOut = shell('node kit/dist/kmeans-kit.js check --json --dir ciphers/solutions', home);
  expect(JSON.parse(handedOut)).toMatchObject({ score: 7, maxScore: 7 });

  kit('new course .');
  kit('new lesson more');
  expect(kit('prove more --seeds 2')).toContain('Every proof holds.');
  expect(shell('node ../node_modules/typescript/bin/tsc', dir)).toBe('');
});
