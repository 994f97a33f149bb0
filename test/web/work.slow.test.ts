import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { workInZip } from '../../src/intake/pack';
import { builtIn } from '../../src/kmeans/course';
import { runKit } from '../run-kit';
import { solutions, temporaryFolder } from '../support';
import { BASE, press, sees, useSite, verdicts, write } from './site';

const site = useSite();

async function download(page: Page) {
  await page.goto(site.url('work'));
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
