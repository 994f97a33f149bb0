// Takes each lesson's play.png from its live figure, in a browser.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { launchChromium } from '../bench/chromium';
import { folderOf } from '../src/course/course';
import { builtIn } from '../src/kmeans/course';
import { LIVE_FIGURES } from '../src/kmeans/live/figures';
import script from '../src/kmeans/live/on-page?script';
import { html } from '../src/report/html';
import { pageHtml } from '../src/report/page';

/** A palette makes the files far smaller. */
const COLOURS = 128;

const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 660, height: 700 },
  deviceScaleFactor: 1.25,
});
page.on('pageerror', console.error);
for (const lesson of builtIn.lessons.filter(({ id }) => id in LIVE_FIGURES)) {
  const body = html`<main data-lesson="${lesson.id}"><img src="play.png" /></main>`;
  await page.setContent(pageHtml(lesson.title, body).markup);
  await page.addScriptTag({ content: script, type: 'module' });
  // The plane is painted once its size is known.
  await page.waitForSelector('.layer[width]');
  const shot = UPNG.decode(new Uint8Array(await page.locator('.still').screenshot()).buffer);
  const png = UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, COLOURS);
  const path = join('lessons', folderOf(lesson), 'play.png');
  writeFileSync(path, new Uint8Array(png));
  console.log(`${path}: ${await page.getByRole('status').innerText()}`);
}
await browser.close();
