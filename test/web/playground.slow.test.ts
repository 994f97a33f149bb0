import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { solutions } from '../support';
import { inject, press, sees, useSite, write } from './site';

const site = useSite();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const THREE_POINTS = 'playground?data=drawn&k=2&points=-5,0_0,5_5,0_end';

const showsPoints = (page: Page, count: string) =>
  page.getByRole('img', { name: new RegExp(`^Reference: ${count} points?`) }).waitFor();

async function middleOf(page: Page, centroid: number) {
  const { x, y, width, height } = (await page.locator('.handle').nth(centroid).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function drag(page: Page, centroid: number, by: number) {
  const [x, y] = await middleOf(page, centroid);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by, y + by, { steps: 3 });
  await page.mouse.up();
}

async function outcome(page: Page) {
  await expect
    .poll(
      async () => {
        await page.getByRole('slider', { name: 'Step' }).press('End');
        return page.locator('.player').innerText();
      },
      { timeout: 30_000 },
    )
    .toContain('Converged.');
  return page.locator('.pane h2').first().innerText();
}

test('the playground steps, follows a drag, and stops where the student’s code differs', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, solutions['lloyd.ts'].replace('x / sizes[c]', 'x / (sizes[c] + 1)'));
  await page.getByRole('link', { name: 'Your loop beside the reference' }).click();
  await sees(page, '.transport', '0 / 2');
  await press(page, 'Play');
  await sees(page, '.player', /The runs differ at step 2. Your centroid \d is at/);

  await press(page, 'Reference');
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await sees(page, '.player', 'Converged.');
  const picture = page.getByRole('img', { name: /^Reference: 300 points/ });
  const settled = await picture.getAttribute('aria-label');
  await page.locator('.handle').first().hover();
  await page.mouse.down();
  await page.locator('.stage').hover({ position: { x: 70, y: 20 } });
  await page.mouse.up();
  await sees(page, '.player', 'Each point joins');
  expect(await picture.getAttribute('aria-label')).not.toBe(settled);
  const { x } = (await page.locator('.handle').first().boundingBox())!;
  await page.keyboard.press('ArrowRight');
  expect((await page.locator('.handle').first().boundingBox())!.x).toBeCloseTo(x + 10, -0.3);
});

test('another visitor, and Back, get the drawing and the dragged centroids', async () => {
  const page = await site.open('playground?data=drawn');
  for (let i = 0; i < 3; i++) await press(page, 'Add a clump');
  await drag(page, 0, 60);
  await page.waitForURL(/centroids=/);
  const sent = await outcome(page);
  const link = page.url();
  await page.getByRole('link', { name: 'Your work' }).click();
  await page.goBack();
  expect(await outcome(page)).toBe(sent);

  // The receiver has a drawing of their own, as version 0.1 saved it.
  const other = await site.open('');
  await other.evaluate(() => {
    localStorage.setItem(`kmeans-kit:${location.pathname}#format`, '1');
    localStorage.setItem(`kmeans-kit:${location.pathname}#drawn`, '[[1,2],[3,4]]');
  });
  await other.reload();
  await other.goto(link);
  expect(await outcome(other)).toBe(sent);
  await press(other, 'Clear');
  await other.goto(site.url('playground?data=drawn'));
  await showsPoints(other, '2');
});

test('Clear drops dragged centroids, and can be undone', async () => {
  const page = await site.open(`${THREE_POINTS}&start=plusplus&centroids=1,1_2,2_end`);
  const start = page.getByRole('combobox', { name: 'Start' }).locator(':checked');
  expect(await start.innerText()).toBe('Placed by hand');
  await press(page, 'Clear');
  await showsPoints(page, '0');
  expect(await start.innerText()).toBe('k-means++');
  await press(page, 'Undo');
  await showsPoints(page, '3');
  expect(await page.getByLabel('x of centroid 1').inputValue()).toBe('2');
});

test('a full drawing, a long address and a cut one are each called that', async () => {
  const points = Array.from({ length: 1990 }, (_, i) => `${i % 9},${i % 7}_`).join('');
  const page = await site.open(`playground?data=drawn&points=${points}1`);
  await sees(page, '.player', /was cut short.*too large/);
  await press(page, 'Add a clump');
  await sees(page, '.player', 'The drawing is full');
  await page.waitForURL((url) => url.hash.includes(points) && url.hash.split('_').length === 2001);
});

test('of two overlapping handles the nearer moves, a tap on one draws, and a drag pauses', async () => {
  const page = await site.open(`${THREE_POINTS}&centroids=0,0_0.4,0_end`);
  await press(page, 'One point');
  await page.mouse.click(...(await middleOf(page, 0)));
  await sees(page, '.numbers td', '[0, 0]');
  await drag(page, 0, -80);
  expect(await page.getByLabel('x of centroid 1').inputValue()).toBe('0.4');
  expect(Number(await page.getByLabel('x of centroid 0').inputValue())).toBeLessThan(-1);

  await page.goto(site.url('playground?data=noise&k=7&start=huddled'));
  await sees(page, '.numbers', 'Points are listed');
  await press(page, 'Play');
  await page.locator('.handle').last().hover();
  await page.mouse.down();
  expect(await page.locator('.transport .primary').innerText()).toMatch('Play');
});

test('a step can be checked by hand, and a card starts its set-up afresh', async () => {
  const page = await site.open('playground');
  const card = page.getByRole('link', { name: 'Check a step by hand' });
  await card.click();
  await sees(page, 'h1', 'Check a step by hand');
  await press(page, 'Step forward');
  await sees(page, '.pane h2', 'inertia 63');
  expect(await page.getByRole('row', { name: '[6, 5]' }).innerText()).toMatch(/34\s+8\s+1/);
  await card.click();
  await sees(page, '.transport', /0 \//);
  await page.getByLabel('y of centroid 0').fill('2.5');
  await page.keyboard.press('Enter');
  await page.waitForURL(/centroids=1,2.5_4,3_end/);
  await sees(page, 'h1', 'Playground');

  await page.getByLabel('Data').selectOption('drawn');
  await page.getByLabel('x', { exact: true }).fill('1.25');
  await page.getByLabel('y', { exact: true }).fill('-30');
  await page.keyboard.press('Enter');
  await press(page, 'Remove [1.25, -30]');
  await showsPoints(page, '0');
});

test('a grader that does not load is not blamed on the code', async () => {
  const page = await site.visitor({ serviceWorkers: 'block' });
  await page.context().route('**/grader.js', (route) => route.abort());
  await page.goto(site.url('playground?code=both'));
  await sees(page, '.player', /Your code was not run.*could not be loaded/);
  expect(await outcome(page)).toMatch('inertia');
});

test('a phone shows the plane with k and Play, and the species of iris', async () => {
  const page = await site.open('playground?data=iris&scaled=true&start=plusplus', PHONE);
  await sees(page, '.legend', /setosa.*versicolor.*virginica/);
  const [plane, remote] = await Promise.all(
    ['.stage', '.remote'].map((each) => page.locator(each).boundingBox()),
  );
  expect(plane.y + plane.height).toBeLessThanOrEqual(remote.y);
  expect(remote.y + remote.height).toBeLessThanOrEqual(PHONE.viewport.height + 1);

  await page.goto(site.url(THREE_POINTS));
  await showsPoints(page, '3');
  await inject(page, 'axe-core/axe.min.js');
  const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
