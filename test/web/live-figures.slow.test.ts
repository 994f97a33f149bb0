import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { writeLessonPage } from '../../src/cli/text/page';
import { lessonOf } from '../../src/course/course';
import { LIVE_FIGURES } from '../../src/kmeans/live/figures';
import { openCourse } from '../../src/kmeans/open-course';
import { temporaryFolder } from '../support';
import { inject, press, sees, useSite } from './site';

const site = useSite();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const wordsOn = (page: Page) => page.locator('.live [role=status]').innerText();

async function scrollToFigure(page: Page, id: string, base?: string) {
  await page.goto(site.url(`lesson/${id}`, base));
  const figure = page.locator('.live', { hasText: LIVE_FIGURES[id].task });
  const picture = page.locator(`img[src$="${id}-play.png"]`);
  await picture.or(figure).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await figure.locator('.layer[width]').first().waitFor();
}

/** Moves the slider, or else the first handle, by keyboard. */
async function playWith(page: Page) {
  const before = await wordsOn(page);
  const control = page
    .locator('.live input')
    .or(page.locator('.live:not(:has(input)) .handle'))
    .first();
  for (let i = 0; i < 30 && (await wordsOn(page)) === before; i++) await control.press('ArrowLeft');
  expect(await wordsOn(page)).not.toBe(before);
  await press(page, 'Reset the figure');
  expect(await wordsOn(page)).toBe(before);
}

test('every lesson has a figure that follows the keyboard', async () => {
  const page = await site.visitor();
  for (const id of Object.keys(LIVE_FIGURES)) {
    await scrollToFigure(page, id);
    await playWith(page);
  }
});

test('a figure follows a finger, is accessible, and hands its state to the playground', async () => {
  const page = await site.visitor(PHONE);
  await scrollToFigure(page, 'inertia');
  const { x, y } = (await page.locator('.handle').boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  for (const [type, by] of [
    ['touchStart', 0],
    ['touchMove', 30],
    ['touchMove', 50],
  ] as const)
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + 22, y: y + 22 - by }],
    });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sees(page, '.live', /From \[6, [5-7]/);

  await inject(page, 'axe-core/axe.min.js');
  const { violations } = await page.evaluate(() => axe.run('.live'));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByRole('link', { name: 'Go on in the playground' }).click();
  expect(Number(await page.getByLabel('y of centroid 0').inputValue())).toBeGreaterThan(5);
});

test('the first lesson does not load its figure until it is in sight', async () => {
  const page = await site.visitor({ serviceWorkers: 'block' });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.url('lesson/warmup'));
  await page.waitForSelector('.status[aria-busy=false]');
  expect(asked.join()).not.toContain('on-site');
  await scrollToFigure(page, 'warmup');
  expect(asked.join()).toContain('on-site');
});

test('the figures work in an export without the later lessons', async () => {
  site.publish('early/', { lessons: ['scaling', 'lloyd'] });
  const page = await site.visitor();
  await scrollToFigure(page, 'lloyd', 'early/');
  await playWith(page);
  await scrollToFigure(page, 'scaling', 'early/');
  await page.getByRole('slider').fill('9');
  await sees(page, '.live', 'the three real groups');
  expect(await page.getByRole('link', { name: 'playground' }).count()).toBe(0);
});

test('the page of `read --browser` has the figure too', async () => {
  const course = await openCourse();
  const path = await writeLessonPage(course, temporaryFolder(), lessonOf(course, 'elbow'));
  const page = await site.visitor();
  await page.goto(pathToFileURL(path).href);
  await playWith(page);
});
