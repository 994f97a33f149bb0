import { expect, test } from 'vitest';
import { builtIn } from '../../src/kmeans/course';
import { solutions, withPrelude } from '../support';
import { graderOf, inject, press, sees, useSite, verdicts, write } from './site';

const site = useSite();
const lloyd = builtIn.lessons.find(({ id }) => id === 'lloyd')!;

test('a lesson, from a named mistake to its figures and points', async () => {
  const page = await site.open('');
  await page.getByRole('link', { name: lloyd.title }).click();
  expect(await verdicts(page)).toContain('not written yet');
  expect(await page.locator('.reading math').count()).toBeGreaterThan(0);
  await page
    .locator('.reading img')
    .first()
    .evaluate((image) => (image.scrollIntoView(), image.decode()));

  await write(
    page,
    withPrelude('lloyd', 'squaredDistance', 'return Math.hypot(...a.map((x, j) => x - b[j]));'),
  );
  expect(await verdicts(page)).toMatch(/squaredDistance\(\[[^]*This looks like .*root/);
  await press(page, 'Hints');
  await page.getByRole('button', { name: 'Show a hint' }).click();
  await sees(page, '.hints', lloyd.hints.squaredDistance[0]);
  await press(page, 'Solution');
  await press(page, 'Show the solution anyway');
  await sees(page, '.output', 'export function lloyd');
  await press(page, 'Checks');

  await write(
    page,
    withPrelude('lloyd', 'squaredDistance', 'console.log("<img src=x>"); a.nothing.here;'),
  );
  expect(await verdicts(page)).toMatch(/TypeError at lloyd.ts:5[^]*<img src=x>/);
  await sees(page, '.fault', 'console');

  await write(page, solutions['lloyd.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
  await page.getByRole('img', { name: /^The end, after \d+ updates: 90 points/ }).waitFor();

  const { options } = lloyd.quiz.review[0];
  const answers = page.locator('.question').nth(1).getByRole('button');
  await answers.nth(options.findIndex(({ correct }) => !correct)).click();
  await sees(page, '.question', 'Not quite.');
  await answers.nth(options.findIndex(({ correct }) => correct)).click();
  await page.reload();
  await sees(page, '.question', 'Right.');
  await page.goto(site.url());
  await sees(page, '.lesson-card.finished', /Finished(\d+) \/ \1$/);
});

test('an endless loop gets a message, and the page goes on', async () => {
  const page = await site.open('lesson/warmup');
  await write(page, withPrelude('warmup', 'mean', 'while (true) {}'));
  expect(await verdicts(page)).toContain('It ran out of time');
  await page.reload();
  await sees(page, '.cm-content', 'while (true) {}');
  await write(page, solutions['warmup.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
});

test('right code is not blamed for a sandbox that was lost before it ran', async () => {
  const page = await site.open('lesson/warmup');
  await verdicts(page);
  await page.locator('iframe').evaluate((frame) => frame.remove());
  await write(page, solutions['warmup.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
});

test('a syntax error is said once, and leads to its line', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, solutions['lloyd.ts'].replace('let total = 0;', 'let total = ;'));
  expect(await verdicts(page)).toMatch(/^lloyd.ts:5: Syntax error.*\s+Go to line 5$/);
  await press(page, 'Go to line 5');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('0');
  expect(await verdicts(page)).toContain('Lesson finished');
});

test('after a crash, code waits to be run', async () => {
  const page = await site.open('lesson/warmup');
  await verdicts(page);
  // A page that crashes does not get to take its mark away.
  await page.evaluate(() => (Storage.prototype.removeItem = () => {}));
  await write(page, solutions['warmup.ts']);
  await verdicts(page);
  await page.reload();
  await press(page, 'Run my code again');
  expect(await verdicts(page)).toContain('Lesson finished');
});

test('student code has the language and nothing more, in a worker that can make no request', async () => {
  const grade = await graderOf(site);
  const lister = `const names = [];
    for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope))
      names.push(...Object.getOwnPropertyNames(scope).filter((name) => /^[a-z]|Worker|Socket|Request|Channel/.test(name)));
    console.log(names.filter((name) => !/URI|^(is|parse|(un)?escape)/.test(name)).sort().join(' '));`;
  const { logs } = await grade({ 'warmup.ts': lister }, 'warmup');
  expect(logs).toEqual(['console eval globalThis performance structuredClone undefined']);

  // The second wall: what a spare worker can do before anything is taken from it.
  const page = await site.open('lesson/warmup');
  await verdicts(page);
  const asked: string[] = [];
  site.server().on('request', ({ url }) => url?.includes('probe') && asked.push(url));
  const frame = page.frames().find((each) => each.url() === 'about:srcdoc')!;
  const outcomes = await frame.evaluate(() => {
    const probe = JSON.stringify(new URL('probe', document.baseURI));
    const tries = [
      `fetch(${probe}, { mode: 'no-cors' })`,
      `import(${probe})`,
      `importScripts(${probe})`,
      "indexedDB.open('x')",
      '1',
    ];
    const code = `Promise.allSettled([${tries.map((each) => `(async () => ${each})()`)}])
      .then((all) => postMessage(all.map(({ status }) => status)))`;
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  });
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected', 'rejected', 'fulfilled']);
  expect(asked).toEqual([]);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/);
  await expect(frame.evaluate(() => parent.document.title)).rejects.toThrow(/SecurityError/);
});

test('a challenge runs on the student’s own code', async () => {
  const page = await site.open('lesson/lloyd');
  await press(page, 'Put the challenge in scratch.ts');
  await press(page, 'Run');
  await sees(page, '.feedback', /Not written yet: there is a TODO at lloyd.ts:\d+/);
  await press(page, 'lloyd.ts');
  await write(page, solutions['lloyd.ts']);
  await press(page, 'scratch.ts');
  await press(page, 'Run');
  await sees(page, '.output', /\d+ updates/);
  await page.getByRole('img', { name: /150 points by petal length/ }).waitFor();
});

test('an instructor’s site has their lessons and total, and no solutions', async () => {
  site.publish('week/', { title: 'Week 3', lessons: ['lloyd'], total: 10 }, '--no-solutions');
  const page = await site.visitor();
  await page.goto(site.url('', 'week/'));
  await page.locator('.lesson-card').click();
  await write(page, solutions['lloyd.ts']);
  await sees(page, '.top', /Week 3.*10 \/ 10/);
  expect(await page.getByRole('button', { name: 'Solution' }).count()).toBe(0);
});

test('the reference stands in for the lessons that a site leaves out', async () => {
  site.publish('late/', { lessons: ['seeding'], due: '2027-01-15 23:59', timeZone: 'UTC' });
  const page = await site.visitor();
  await page.goto(site.url('', 'late/'));
  await sees(page, '.lead', /Due .*23:59/);
  await page.locator('.lesson-card').click();
  await write(page, solutions['seeding.ts']);
  expect(await verdicts(page)).toContain('Lesson finished');
  expect(await verdicts(page)).not.toContain('Fix ');
  await press(page, 'Put the challenge in scratch.ts');
  await press(page, 'Run');
  await sees(page, '.status', /It (ran|stopped)/);
  expect(await page.locator('.status').innerText()).toBe('It ran to the end');
  await page.goto(site.url('playground?code=both', 'late/'));
  await sees(page, '.pane', 'Reference');
  expect(await page.getByText(/My code|Your (code|loop)/).count()).toBe(0);
});

test.each([1280, 360])('a reader comes back to their place, %i pixels wide', async (width) => {
  const page = await site.open('lesson/lloyd', { viewport: { width, height: 800 } });
  const link = page.locator('.reading .exhibit').first();
  await link.scrollIntoViewIfNeeded();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await link.click();
  await sees(page, 'h1', 'Watch k-means at work');
  await page.goBack();
  await link.waitFor();
  const { y } = (await link.boundingBox())!;
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(800);
});

test.each([
  ['light', 1280],
  ['dark', 360],
] as const)(
  'every screen is accessible and fits: %s, %i pixels wide',
  async (colorScheme, width) => {
    const page = await site.open('', { colorScheme, viewport: { width, height: 800 } });
    await inject(page, 'axe-core/axe.min.js');
    async function audit(screen: string) {
      const { violations } = await page.evaluate(() =>
        axe.run({ iframes: false, resultTypes: ['violations'] }),
      );
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(found, screen).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
        .toBeLessThanOrEqual(width);
    }

    await audit('home');
    await page.goto(site.url('lesson/lloyd'));
    await page.locator('.question').last().getByRole('button').first().click();
    if (width < 960) await audit('reading').then(() => press(page, 'Code'));
    await write(page, withPrelude('lloyd', 'assign', 'centroids = centroids.slice(0, 2);'));
    await page.locator('.drawing canvas[role=img]').first().waitFor();
    await audit('lesson');
    await page.goto(site.url('playground?code=both'));
    await sees(page, '.transport', '0 / 1');
    await page.locator('.curve canvas[role=img]').nth(1).waitFor();
    await audit('playground');
    await page.goto(site.url('work'));
    await sees(page, 'h1', 'Your work');
    await audit('work');
  },
);

test('the keyboard reaches the editor, and gets out again', async () => {
  const page = await site.open('lesson/warmup');
  const focused = () =>
    page.evaluate(
      () => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent,
    );
  await page.getByRole('button', { name: 'Skip to the editor' }).press('Enter');
  expect(await focused()).toBe('warmup.ts');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await focused()).toBe('Checks');
});
