import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { workInZip } from '../../src/classroom/pack';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { gradeFiles, solutions, temporaryFolder } from '../support';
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
  expect((await workInZip(await download(page))).files['warmup.ts']).toBe(solutions['warmup.ts']);
});

test('the zip is graded in full, and another browser goes on from it', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, solutions['lloyd.ts']);
  await press(page, 'answers.md');
  await write(page, 'Three groups.');
  const zip = await download(page);
  const work = await workInZip(zip);
  expect(work).toMatchObject({ answers: 'Three groups.', problems: [] });
  const unpacked = Object.fromEntries(readFolder(temporaryFolder(unzipSync(zip))));
  expect(work.files['lloyd.ts']).toBe(unpacked['lloyd.ts']);
  const { score, maxScore } = await gradeFiles(unpacked, 'lloyd');
  expect(score).toBe(maxScore);

  const other = await site.open('lesson/lloyd');
  await write(other, '// older');
  await other.goto(site.url('work'));
  await upload(other, 'work.zip', zip.subarray(0, 500));
  await sees(other, '[role=status]', /nothing was changed.*work.zip.*damaged/);
  await upload(other, 'work.zip', zip);
  await sees(other, '.copies', /lloyd.ts before an upload.*\/\/ older/);
  await sees(other, '.total', `${maxScore} /`);

  // One loose file, as Windows saves it.
  const text = `\uFEFF${solutions['warmup.ts'].replaceAll('\n', '\r\n')}`;
  await upload(other, 'Warmup (1).js', Buffer.from(text, 'utf16le'));
  await sees(other, '[role=status]', 'Took in 1 file.');
  await other.goto(site.url('lesson/warmup'));
  expect(await verdicts(other)).toContain('Lesson finished');
});
