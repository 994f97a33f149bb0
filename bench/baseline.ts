import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startWatcher, timeNode, type Watcher } from './measure';

/** Inside the checkout, so that Vitest and fast-check resolve. */
const FOLDER = resolve('.tools/baseline');
const VITEST = resolve('node_modules/vitest/vitest.mjs');

let saves = 0;

function saveTest(): void {
  const test = `import * as fc from 'fast-check';
import { test } from 'vitest';

test('save ${saves++}', () => fc.assert(fc.property(fc.integer(), (n) => n + 0 === n)));
`;
  writeFileSync(join(FOLDER, 'trivial.test.ts'), test);
}

function prepare(): void {
  mkdirSync(FOLDER, { recursive: true });
  // Without a config of its own, Vitest would find and load the kit's.
  writeFileSync(join(FOLDER, 'vitest.config.js'), 'export default {};\n');
  saveTest();
}

/** V: a cold `vitest run` of one trivial fast-check test. */
export function coldVitest(): number {
  prepare();
  return timeNode([VITEST, 'run'], FOLDER).ms;
}

/** W: Vitest's time from saving that test to its result. */
export async function watchingVitest(): Promise<
  Pick<Watcher, 'stop'> & { save(): Promise<number> }
> {
  prepare();
  const watcher = startWatcher([VITEST, 'watch'], FOLDER);
  await watcher.timeUntil(/Waiting for file changes/);
  return { save: () => watcher.timeUntil(/Tests +1 passed/, saveTest), stop: watcher.stop };
}
