import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lessonLines } from '../../src/cli/text/terminal';
import { Controls } from '../../src/cli/watch/controls';
import { frameOf } from '../../src/cli/watch/frame';
import { needsPolling } from '../../src/cli/watch/saves';
import { verdictPage } from '../../src/cli/watch/verdict-page';
import { Workbench } from '../../src/cli/watch/workbench';
import { builtIn } from '../../src/kmeans/course';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { withPrelude } from '../support';
import { EMPTY_CLUSTER_NAN, solutionOf, student } from './kit';

vi.mock('../../src/terminal/browser', () => ({ openPage: async (path) => `opened ${path}` }));

const until = (condition) => vi.waitUntil(condition, { interval: 1, timeout: 30_000 });

async function watching(folder, poll = false) {
  const sandbox = processSandbox();
  const verdicts = [];
  const bench = new Workbench(builtIn, folder, sandbox, (news) => {
    if (news === 'verdict') verdicts.push(bench.standing);
  });
  onTestFinished(() => {
    bench.close();
    sandbox.close();
  });
  await bench.start(undefined, poll);
  return { bench, verdicts };
}

test.each([false, true])('a save by renaming turns to its lesson (polling: %s)', async (poll) => {
  const { folder, write } = student();
  const { bench } = await watching(folder, poll);
  write('lloyd.tmp', solutionOf('lloyd'));
  renameSync(join(folder, 'lloyd.tmp'), join(folder, 'lloyd.ts'));
  await until(() => bench.verdict && bench.lesson.id === 'lloyd');
  expect(bench.standing.finished).toBe(true);
});

test('a verdict that a later save overtakes is never told', async () => {
  const { folder, write } = student();
  const { bench, verdicts } = await watching(folder);
  const endless = 'export function squaredDistance() { for (;;); }';
  write('lloyd.ts', endless);
  await until(() => bench.files.get('lloyd.ts') === endless);
  write('lloyd.ts', solutionOf('lloyd'));
  await until(() => bench.verdict);
  expect(verdicts.slice(1).map(({ finished }) => finished)).toEqual([true]);
});

test.each([
  ['h', 'Hint 1 of 3 for updateCentroids'],
  ['t', 'The failing call is now a test'],
  ['p', 'opened '],
])('the key %s, pressed during a check, waits for it', async (key, said) => {
  const { folder, write } = student();
  write('lloyd.ts', EMPTY_CLUSTER_NAN);
  const { bench } = await watching(folder);
  const controls = new Controls(bench);
  void bench.check(builtIn.lessons[2]);
  await controls.press(key);
  expect(controls.waiting).toBe(key);
  await until(() => bench.verdict?.drawn);
  await controls.press(controls.waiting);
  expect(controls.lines(100, 40).join('\n')).toContain(said);
});

test.skipIf(process.platform === 'win32')(
  'a file that cannot be read is named while it lasts',
  async () => {
    const { folder } = student();
    const { bench } = await watching(folder);
    symlinkSync('loop.ts', join(folder, 'loop.ts'));
    await until(() => bench.trouble);
    expect(new Controls(bench).lines(100, 40).join('')).toContain('Saves cannot be read');
    rmSync(join(folder, 'loop.ts'));
    await until(() => !bench.trouble);
  },
);

test('a file dropped into data/ is noticed', async () => {
  const { folder, write } = student();
  const { verdicts } = await watching(folder);
  mkdirSync(join(folder, 'data'));
  write('data/income.csv', 'Age,Income');
  await expect(until(() => verdicts.length > 1)).resolves.toBe(true);
});

test('a student who moved on is not sent back to the warm-up', async () => {
  const { folder } = student();
  await (await watching(folder)).bench.next();
  expect((await watching(folder)).bench.lesson.id).toBe('scaling');
});

test('a hang is shown at once, and the functions after it are still graded', async () => {
  const { folder, write } = student();
  const { bench, verdicts } = await watching(folder);
  write('lloyd.ts', withPrelude('lloyd', 'squaredDistance', 'for (;;);'));
  await until(() => bench.soFar);
  expect(verdicts).toHaveLength(1);
  expect(
    verdictPage(bench, () => [])
      .lines(100)
      .join(),
  ).toContain('It ran out of time');
  await until(() => bench.verdict);
  const passed = bench.verdict.report.checks.filter(({ status }) => status === 'passed');
  expect(passed.map((check) => check.function)).toContain('updateCentroids');
});

test('a frame fits any screen', async () => {
  const { folder, write } = student();
  write('lloyd.ts', EMPTY_CLUSTER_NAN);
  const { bench } = await watching(folder);
  await bench.check(builtIn.lessons[2]);
  const page = verdictPage(bench, () => []);
  for (const width of [40, 80]) {
    for (const height of [3, 10, 24, 60]) {
      const { lines } = frameOf(bench, page, width, height);
      expect(lines).toHaveLength(height);
      expect(lines.filter((line) => line.length > width)).toEqual([]);
    }
  }
});

test('polling is automatic where saves are not announced', () => {
  expect(needsPolling('/mnt/c/work', '5.15.0-microsoft-standard-WSL2')).toBe(true);
  expect(needsPolling('/home/work', '5.15.0-microsoft-standard-WSL2')).toBe(false);
  expect(needsPolling('/mnt/work', '6.1.0')).toBe(false);
});

test('no lesson shows markup or TeX in the terminal', () => {
  for (const lesson of builtIn.lessons) {
    expect(lessonLines(lesson, 80).join('\n')).not.toMatch(/\$\$|\\[a-z]{3}|_\(|`|\*\*\w|&#|COLON/);
  }
});
