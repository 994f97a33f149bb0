import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchSaves } from '../../src/cli/watch/saves';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { temporaryFolder } from '../support';

/** With the timer stopped, so that only a save that is announced is seen. */
function watching() {
  const folder = temporaryFolder({ 'a.ts': 'first', 'lib/b.ts': 'first' });
  const seen = { files: readFolder(folder), saves: 0, trouble: undefined };
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setImmediate', 'clearImmediate'] });
  const saves = watchSaves(folder, seen.files, false, {
    onSave: (files) => Object.assign(seen, { files, saves: seen.saves + 1 }),
    onTrouble: (trouble) => (seen.trouble = trouble),
  });
  vi.useRealTimers();
  onTestFinished(() => saves.close());
  const until = (condition) => vi.waitUntil(condition, { interval: 1, timeout: 30_000 });
  const path = (name) => join(folder, name);
  async function save(name, text) {
    writeFileSync(path(name), text);
    await until(() => seen.files.get(name) === text);
  }
  return { seen, path, until, save };
}

test('each save in the manner of vim is one save', async () => {
  const { seen, path, save } = watching();
  for (const text of ['one', 'two', 'three']) {
    renameSync(path('a.ts'), path('a.ts~'));
    await save('a.ts', text);
    rmSync(path('a.ts~'));
  }
  expect(seen.saves).toBe(3);
});

test('a subfolder that is deleted and made again is still heard', async () => {
  const { seen, path, save } = watching();
  rmSync(path('lib'), { recursive: true });
  mkdirSync(path('lib'));
  await save('lib/b.ts', 'second');
  await save('lib/b.ts', 'third');
  expect(seen.saves).toBe(2);
});

test('a deleted file, and work saved as .txt, are noticed', async () => {
  const { seen, path, until } = watching();
  rmSync(path('a.ts'));
  await until(() => seen.saves === 1);
  writeFileSync(path('a.ts.txt'), 'mine');
  await until(() => seen.saves > 1);
  expect([...seen.files.keys()]).toEqual(['lib/b.ts']);
});

test.skipIf(process.platform === 'win32')('a link to itself is named while it lasts', async () => {
  const { seen, path, until } = watching();
  symlinkSync('loop.ts', path('loop.ts'));
  await expect(until(() => seen.trouble)).resolves.toContain('loop.ts');
  rmSync(path('loop.ts'));
  await until(() => !seen.trouble);
});
