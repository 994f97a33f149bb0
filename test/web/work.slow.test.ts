import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { workInZip } from '../../src/intake/pack';
import { builtIn } from '../../src/kmeans/course';
import { runKit } from '../run-kit';
import { solutions, temporaryFolder } from '../support';
import { BASE, press, sees, useSite, verdicts, write } from './site';
import storedByFirstVersion from './stored-by-0.1.0.json';

const site = useSite();

async function download(page: Page, base = BASE) {
  await page.goto(site.url('work', base));
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download the zip'),
  ]);
  return readFileSync(await saved.path());
}

const upload = (page: Page, name: string, buffer: Buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

test('work survives a reload and a new version, and a site beside it does not see it', async () => {
  const page = await site.open('lesson/warmup');
  await write(page, '// mine');
  site.publish(BASE, {}, '--no-solutions');
  await page.goto(site.url('lesson/warmup', `${BASE}index.html`));
  await sees(page, '.cm-content', '// mine');

  site.publish(`${BASE}file/`);
  await page.goto(site.url('lesson/warmup', `${BASE}file/`));
  await sees(page, '.cm-content', 'TODO');
});

test('a second tab is followed, and what it replaces is kept', async () => {
  const first = await site.open('lesson/warmup');
  const second = await first.context().newPage();
  await second.goto(site.url('lesson/warmup'));
  await write(first, '// first');
  await sees(second, '.cm-content', '// first');
  await write(second, '// second');
  await sees(first, '.cm-content', '// second');
  await sees(first, '.banner', 'warmup.ts was also changed in another tab');
  await second.goto(site.url('work'));
  await sees(second, '.copies', '// first');
});

test('a reset can be taken back', async () => {
  const page = await site.open('lesson/warmup');
  await write(page, '// mine');
  await press(page, 'Reset');
  await sees(page, '.cm-content', 'TODO');
  await page.goto(site.url('work'));
  await page.locator('.copies summary').click();
  await press(page, 'Restore');
  await page.goto(site.url('lesson/warmup'));
  await sees(page, '.cm-content', '// mine');
});

test('with storage switched off the page says so, and still grades and downloads', async () => {
  const page = await site.visitor();
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: () => null.denied });
    }
  });
  await page.goto(site.url('lesson/warmup'));
  await write(page, solutions['warmup.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
  await sees(page, '.banner', 'Your changes are not being saved');
  expect((await workInZip(builtIn.lessons, await download(page))).files['warmup.ts']).toBe(
    solutions['warmup.ts'],
  );
});

test('work that a newer site has saved is left as it is', async () => {
  const page = await site.open('lesson/warmup');
  await write(page, '// newer');
  await verdicts(page);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const formatKey = Object.keys(await stored()).find((key) => key.endsWith('#format'))!;
  await page.evaluate((key) => localStorage.setItem(key, '2'), formatKey);
  const before = await stored();
  await page.reload();
  await sees(page, '.banner', 'A newer version of this site');
  await write(page, solutions['warmup.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
  expect(await stored()).toEqual(before);
});

test('in a full storage the page says so, and saves once there is room', async () => {
  const page = await site.open('lesson/warmup');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await write(page, '// mine');
  await sees(page, '.banner', 'Your changes are not being saved');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await page.keyboard.type('!');
  await page.locator('.banner').waitFor({ state: 'detached' });
  await page.reload();
  await sees(page, '.cm-content', '// mine!');
});

test('`grade` and `check` take the zip, and another browser goes on from it', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, solutions['lloyd.ts']);
  await press(page, 'answers.md');
  await write(page, 'Three groups.');
  await press(page, 'scratch.ts');
  await write(page, '// an idea');
  const zip = await download(page);
  expect(await workInZip(builtIn.lessons, zip)).toMatchObject({
    answers: 'Three groups.',
    problems: [],
  });
  const checked = runKit(['check', 'lloyd', '--json'], temporaryFolder(unzipSync(zip)));
  const { score, maxScore } = JSON.parse(checked.stdout);
  expect(score).toBe(maxScore);
  const classroom = temporaryFolder({ 'class/student.zip': zip });
  runKit(['grade', 'class', '--out', 'grades'], classroom);
  expect(readFileSync(join(classroom, 'grades', 'grades.csv'), 'utf8')).toMatch(
    new RegExp(`student.*,${maxScore},`),
  );

  const other = await site.open('lesson/lloyd');
  await write(other, '// older');
  await other.goto(site.url('lesson/elbow'));
  await sees(other, '.cm-content', 'inertiaCurve');
  await write(other, '// only here');
  await other.goto(site.url('work'));
  await upload(other, 'work.zip', zip.subarray(0, 500));
  await sees(other, '[role=status]', /Nothing was changed.*work.zip.*damaged/);
  await upload(other, 'work.zip', zip);
  await sees(other, '.copies', /lloyd.ts before an upload.*\/\/ older/);
  await sees(other, '.total', `${maxScore} /`);
  await other.goto(site.url('lesson/elbow'));
  await sees(other, '.cm-content', '// only here');
  await press(other, 'scratch.ts');
  await sees(other, '.cm-content', '// an idea');
  await other.goto(site.url('work'));

  // One loose file, as Windows saves it.
  const text = `\uFEFF${solutions['warmup.ts'].replaceAll('\n', '\r\n')}`;
  await upload(other, 'Warmup (1).js', Buffer.from(text, 'utf16le'));
  await sees(other, '[role=status]', 'Took in 1 file: warmup.ts.');
  await other.goto(site.url('lesson/warmup'));
  expect(await verdicts(other)).toContain('Lesson finished');
});

test('a score belongs to the text that earned it', async () => {
  const page = await site.open('work');
  const helper = 'export const one = 1;';
  const warmup = `${solutions['warmup.ts']}\n${helper}`;
  const own = `import { one } from './helper';\n${solutions['lloyd.ts'].replace('gap * gap', 'gap * gap * one')}`;
  const texts = { 'warmup.ts': warmup, 'lloyd.ts': own, 'helper.ts': helper };
  const zip = zipSync(
    Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
  );
  await upload(page, 'work.zip', Buffer.from(zip));
  await sees(page, '[role=status]', 'Took in 3 files');
  await page.reload();
  await sees(page, '.total', /^27 \//);

  // The tab closes before any verdict on a change to what the lesson imports.
  const home = await page.context().newPage();
  await page.goto(site.url('lesson/warmup'));
  await press(page, 'helper.ts');
  await write(page, 'export const one = 2;');
  await page.close();
  await home.goto(site.url());
  const card = home.locator('.lesson-card', { hasText: 'Lloyd' });
  expect(await card.innerText()).not.toContain('Finished');
  await card.filter({ hasText: /In progress\d+ \/ 27/ }).waitFor();
  await sees(home, '.lesson-card', 'Finished');
});

test('quiz answers and hints travel in the zip, to the command line and back', async () => {
  const page = await site.open('lesson/lloyd');
  await page.locator('.question').nth(1).getByRole('button').nth(2).click();
  await press(page, 'Hints');
  await page.getByRole('button', { name: 'Show a hint' }).click();
  const folder = temporaryFolder(unzipSync(await download(page)));
  expect(runKit(['hint', 'lloyd'], folder).stdout).toContain('Hint 2 of 3');

  const path = '.kmeans-kit/progress.json';
  const progress = readFileSync(join(folder, path));
  expect(JSON.parse(String(progress)).answers).toEqual({ 'lloyd/review-1': 2 });
  const zip = zipSync({ [`work/${path}`]: progress, 'work/lloyd.ts': Buffer.from('// begun') });
  const other = await site.open('work');
  await upload(other, 'work.zip', Buffer.from(zip));
  await sees(other, '[role=status]', 'Took in your quiz answers and hints');
  await other.goto(site.url('lesson/lloyd'));
  const answer = other.locator('.question').nth(1).getByRole('button').nth(2);
  expect(await answer.getAttribute('aria-pressed')).toBe('true');
  await press(other, 'Hints');
  await sees(other, '.feedback', '2 of 3 seen');
});

test('a lone answers.md or scratch.ts is taken, and an empty file only after asking', async () => {
  const page = await site.open('work');
  for (const name of ['answers.md', 'scratch.ts', 'lloyd.ts']) {
    await upload(page, name, Buffer.from(name === 'lloyd.ts' ? solutions[name] : '// mine'));
    await sees(page, '[role=status]', new RegExp(`^Took in 1 file: ${name}.$`));
  }
  await upload(page, 'lloyd.ts', Buffer.from('\n'));
  await sees(page, '[role=status]', 'lloyd.ts was left as it is');
  page.once('dialog', (dialog) => dialog.accept());
  await upload(page, 'lloyd.ts', Buffer.from('\n'));
  await sees(page, '[role=status]', 'What was in lloyd.ts is kept below');
});

test('what version 0.1.0 stored opens whole', async () => {
  const page = await site.open('');
  const stored = Object.entries(storedByFirstVersion).map(([key, value]) => [
    key.replace(':/#', `:/${encodeURI(BASE)}#`),
    value,
  ]);
  await page.evaluate(
    (all) => all.forEach(([key, value]) => localStorage.setItem(key, value)),
    stored,
  );
  await page.reload();
  await sees(page, '.total', /^27 \//);
  expect(await page.locator('.lesson-card.finished').count()).toBe(2);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  await page.goto(site.url('lesson/warmup'));
  await sees(page, '.question [aria-pressed=true]', 'Predicting the price of a house');
  await page.goto(site.url('lesson/lloyd'));
  await sees(page, '.cm-content', 'squaredDistance');
  await press(page, 'Hints');
  await sees(page, '.feedback', '1 of 3 seen');
  await page.goto(site.url('playground?data=drawn'));
  const drawn = JSON.parse(storedByFirstVersion['kmeans-kit:/#drawn']);
  await page
    .getByRole('img', { name: new RegExp(`${drawn.length} points`) })
    .first()
    .waitFor();

  const zip = unzipSync(await download(page));
  await sees(page, '.copies', '// A first try');
  for (const name of ['warmup.ts', 'lloyd.ts', 'answers.md', 'scratch.ts']) {
    expect(Buffer.from(zip[name]).toString()).toBe(
      storedByFirstVersion[`kmeans-kit:/#file/${name}`],
    );
  }
});

test('after one visit it works offline, and an update takes over whole', async () => {
  const base = 'offline/';
  const config = { lessons: ['warmup', 'lloyd'], total: 10 };
  site.publish(base, config);
  const page = await site.visitor({ serviceWorkers: 'allow' });
  let isOffline = false;
  const cut = ({ socket }) => isOffline && socket.destroy();
  site.server().prependListener('request', cut);
  onTestFinished(() => void site.server().off('request', cut));

  await page.goto(site.url('lesson/warmup', base));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  isOffline = true;
  await page.goto(site.url('lesson/lloyd', base));
  await sees(page, '.cm-content', 'squaredDistance');
  await write(page, solutions['lloyd.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
  await page.reload();
  await write(page, solutions['lloyd.ts'].replace('a.length', 'a.lenght'));
  await sees(page, '.type-advice', 'lenght');
  await page.locator('.feedback canvas[role=img]').first().waitFor();
  expect(unzipSync(await download(page, base))).toHaveProperty(['lloyd.ts']);

  // The export removes the old files, which a page that stays open may still ask for.
  isOffline = false;
  const questions = [{ id: 'why', title: 'Why does it stop?', points: 2 }];
  site.publish(base, { ...config, title: 'Second', questions });
  const updated = await page.context().newPage();
  await updated.goto(site.url('', base));
  await sees(updated, '.brand', 'Second');
  await updated.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
  isOffline = true;
  await page.goto(site.url('lesson/warmup', base));
  await press(page, 'scratch.ts');
  await press(page, 'Run');
  await sees(page, '.status', 'It ran to the end');
  await page.reload();
  await sees(page, '.brand', 'Second');
  await press(page, 'answers.md');
  await sees(page, '.cm-content', '## 1. Why does it stop? (2 points)');
});
