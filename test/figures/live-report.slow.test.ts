import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { launchChromium } from '../../bench/chromium';
import { grade } from '../../src/course/grade';
import { builtIn } from '../../src/kmeans/course';
import { writeReport } from '../../src/report/write';
import { solutions, submit, temporaryFolder } from '../support';

const right = solutions['lloyd.ts'];
const firstColumnOnly = right.replace('j < a.length', 'j < 1');

async function write(dir, code) {
  const submission = submit({ 'lloyd.ts': code });
  const [report] = (await grade(submission, builtIn, { lessons: ['lloyd'] })).lessons;
  return writeReport({
    course: builtIn,
    lessons: [{ lesson: builtIn.lessons[2], report }],
    submission,
    dir,
    live: true,
  });
}

test('a live page follows a save without loading again or losing its place', async ({ skip }) => {
  const browser = (await launchChromium()) ?? skip('no Chromium or Chrome was found');
  const dir = temporaryFolder();
  try {
    const tab = await browser.newPage({ viewport: { width: 900, height: 500 } });
    await tab.goto(pathToFileURL((await write(dir, firstColumnOnly)).page).href);
    await tab.evaluate('scrollTo(0, 400); window.isSamePage = true');
    await write(dir, right);
    await tab.locator('.mark.failed').first().waitFor({ state: 'detached' });
    expect(await tab.evaluate('[scrollY, isSamePage]')).toEqual([400, true]);
    // The picture of the same name was twice as wide while the reference stood beside it.
    expect(await tab.evaluate('document.images[0].naturalWidth')).toBe(690);
  } finally {
    await browser.close();
  }
});
