import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support';

test('the bytecode cache never stands in for a changed file, and may be damaged', () => {
  const dist = temporaryFolder();
  cpSync('dist', dist, { recursive: true, filter: (path) => !/(cache|site)$/.test(path) });
  const start = () => execFileSync(process.execPath, [join(dist, 'kmeans-kit.js')]).toString();

  // Of one length, since that is all that V8 compares.
  for (const word of ['one', 'two']) {
    writeFileSync(join(dist, 'main.js'), `console.log('${word}')`);
    expect([start(), start()]).toEqual([`${word}\n`, `${word}\n`]);
  }
  const cached = readdirSync(join(dist, 'cache'));
  expect(cached).toHaveLength(2);
  for (const name of cached) writeFileSync(join(dist, 'cache', name), 'damaged');
  expect(start()).toBe('two\n');
});
