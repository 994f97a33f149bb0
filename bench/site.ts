import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { median } from '../graders/shared/lists';
import { builtIn } from '../src/kmeans/course';
import { serve } from '../src/web/export/serve';
import { PAUSE_MS } from '../src/web/lesson/pause';
import { launchChromium } from './chromium';
import { KIT, timeNode, type Row } from './measure';
import type { Setting } from './setting';
import { KINDS, solvedFolder, versionsOf } from './work';

const MOST_KB = 400;
const MOST_VERDICT_MS = 100;
const FRAMES_A_SECOND = 60;

const SETTLED = '.status[aria-busy=false]';
const FRAMES = 180;
/** 80 words a minute. */
const BETWEEN_KEYS_MS = 150;

/** The first of these is asked for after the first verdict. */
const LATER = /\/(types\.json|editor-help-.*|offline-worker\.js)$/;

/** All that a first visit to the first lesson asks for, up to its first verdict. */
async function sizeRow(page: Page, url: string, folder: string): Promise<Row> {
  const paths = new Set<string>();
  let isOver = false;
  page.context().on('request', (request) => {
    isOver ||= LATER.test(request.url());
    if (!isOver && request.url().startsWith(url))
      paths.add(new URL(request.url()).pathname.slice(1) || 'index.html');
  });
  await page.goto(`${url}#/lesson/${builtIn.lessons[0].id}`);
  await page.waitForSelector(SETTLED);
  await page.waitForTimeout(2000);
  const sizes = [...paths].map((path) => gzipSync(readFileSync(join(folder, path))).length);
  const kb = sizes.reduce((a, b) => a + b) / 1000;
  return {
    what: 'site: up to the first verdict, gzipped',
    measured: `${kb.toFixed(0)} KB`,
    target: `≤ ${MOST_KB} KB`,
    met: kb <= MOST_KB,
  };
}

/** From the last key of a word to the verdict on the page. Each key leaves code that compiles. */
async function timeEdit(page: Page): Promise<number> {
  await page.waitForTimeout(500);
  await page.keyboard.type('word', { delay: BETWEEN_KEYS_MS });
  const timing = await page.evaluateHandle((settled) => {
    const ms = new Promise<number>((resolve) => {
      const watch = ({ timeStamp }: Event): void => {
        const watching = new MutationObserver(() => {
          if (!document.querySelector(settled)) return;
          watching.disconnect();
          resolve(performance.now() - timeStamp);
        });
        watching.observe(document.querySelector('.status')!, { attributes: true });
      };
      addEventListener('input', watch, { once: true });
    });
    return { ms };
  }, SETTLED);
  await page.keyboard.type('s');
  return timing.evaluate(({ ms }) => ms);
}

async function verdictRows(
  page: Page,
  url: string,
  { scratch, seed, repeats }: Setting,
): Promise<Row[]> {
  const folder = solvedFolder(scratch, 'site-work');
  const times = new Map(KINDS.map((kind) => [kind, new Map<string, number>()]));
  for (const { id } of builtIn.lessons) {
    const versions = await versionsOf(id, folder, seed);
    await page.goto(`${url}#/lesson/${id}`);
    // The solution goes last, and stays for the lessons that import it.
    for (const kind of KINDS.toReversed()) {
      await page.locator(`[aria-label="${id}.ts"]`).press('ControlOrMeta+a');
      await page.keyboard.insertText(`${versions[kind]}// `);
      await page.waitForSelector(SETTLED);
      const runs: number[] = [];
      while (runs.length < repeats) runs.push(await timeEdit(page));
      times.get(kind)!.set(id, median(runs));
    }
  }

  const row = (what: string, ms: number): Row => ({
    what: `site: pause to verdict, ${what}`,
    measured: `${(ms - PAUSE_MS).toFixed(0)} ms (${ms.toFixed(0)} after the last key)`,
    target: `≤ ${MOST_VERDICT_MS} ms`,
    met: ms - PAUSE_MS <= MOST_VERDICT_MS,
  });
  return [...times].flatMap(([kind, byLesson]) => {
    const [[slowest, ms]] = [...byLesson].sort((a, b) => b[1] - a[1]);
    return [
      row(`${kind}: median lesson`, median([...byLesson.values()])),
      row(`${kind}: slowest (${slowest})`, ms),
    ];
  });
}

/** With `around`, a held centroid is moved in every frame, in a circle about that place. */
function countFrames(page: Page, around?: { x: number; y: number }): Promise<number> {
  return page.evaluate(
    async ({ frames, around }) => {
      const start = await new Promise(requestAnimationFrame);
      let end = start;
      for (let i = 0; i < frames; i++) {
        if (around) {
          const [clientX, clientY] = [
            around.x + 120 * Math.cos(i / 15),
            around.y + 120 * Math.sin(i / 15),
          ];
          const move = new PointerEvent('pointermove', { pointerId: 1, clientX, clientY });
          document.querySelector('.handle')!.dispatchEvent(move);
        }
        end = await new Promise(requestAnimationFrame);
      }
      return (1000 * frames) / (end - start);
    },
    { frames: FRAMES, around },
  );
}

async function frameRows(page: Page, url: string): Promise<Row[]> {
  await page.goto(`${url}#/playground?count=2000&spread=2&k=5&groups=5&start=huddled`);
  await page.waitForSelector('.curve canvas[role=img]');
  await page.getByRole('button', { name: 'Play' }).click();
  const playing = await countFrames(page);

  await page.getByRole('button', { name: 'Back to the start' }).click();
  await page.locator('.handle').first().hover();
  await page.mouse.down();
  const { x, y, width, height } = (await page.locator('.stage').boundingBox())!;
  const dragging = await countFrames(page, { x: x + width / 2, y: y + height / 2 });
  // Frames in which nothing moved would prove nothing.
  await page.getByText('Each point joins its nearest centroid').waitFor();
  return Object.entries({ playing, dragging }).map(([what, rate]) => ({
    what: `site: playground on 2,000 points, ${what}`,
    measured: `${rate.toFixed(1)} frames a second`,
    target: String(FRAMES_A_SECOND),
    met: Math.round(rate) >= FRAMES_A_SECOND,
  }));
}

/** The exported site, in a real browser. */
export async function benchSite(setting: Setting): Promise<Row[]> {
  const browser = await launchChromium();
  const folder = join(setting.scratch, 'site');
  const { url, server } = await serve(folder, 0);
  try {
    timeNode([KIT, 'export', 'site', '--out', folder]);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    return [
      await sizeRow(page, url, folder),
      ...(await verdictRows(page, url, setting)),
      ...(await frameRows(page, url)),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
