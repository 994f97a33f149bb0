// What the page says of code is true of the code as it now stands.
import { expect, test } from 'vitest';
import { solutions, withPrelude } from '../support';
import { press, sees, useSite, verdicts, write } from './site';

const site = useSite();
const lloyd = solutions['lloyd.ts'];

const focused = (page) =>
  page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? 'something else');

test('types are advice, with underlines, hover and a completion that swallows no key', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, lloyd.replace('a.length', 'a.lenght'));
  await sees(page, '.type-advice', "Did you mean 'length'?");
  expect(await verdicts(page)).not.toContain('This looks like');
  await page.locator('.fault.type', { hasText: /^lenght$/ }).hover();
  await sees(page, '.about', 'does not exist');

  await write(page, `${lloyd}let t: string = 0;\n`);
  await sees(page, '.type-advice', "not assignable to type 'string'");
  expect(await verdicts(page)).toContain('Lesson finished');

  await write(page, 'const values = [1];\nlet total = 0, v = 1;\ntotal += ');
  await page.keyboard.type('v');
  await sees(page, '.cm-tooltip-autocomplete', 'values');
  await page.waitForTimeout(200);
  await page.keyboard.press('Enter');
  await page.keyboard.type('values.le');
  await sees(page, '.cm-tooltip-autocomplete', 'length');
  expect(await page.locator('.cm-line').nth(2).innerText()).toBe('total += v');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await focused(page)).not.toBe('lloyd.ts');
});

test('the place of a bug follows the verdict, with a trace, and goes with the next change', async () => {
  const page = await site.open('lesson/lloyd');
  await write(page, lloyd.replace('let j = 0', 'let j = 1'));
  await page.keyboard.press('ControlOrMeta+Home');
  await sees(page, '.fault.place', 'for');
  await sees(page, '.feedback', 'Look at line 6');
  await press(page, 'Trace');
  await sees(page, '.trace', /total[^]*line 6, pass 1/);
  await page.locator('.cm-content').press('/');
  expect(await page.locator('.fault.place').count()).toBe(0);
});

test('no button drops the keyboard, and no notice outlives its cause', async () => {
  const page = await site.open('lesson/warmup');
  await write(
    page,
    withPrelude('warmup', 'mean', 'console.log("so far"); throw new Error("TODO");'),
  );
  expect(await verdicts(page)).toContain('\nso far');
  await press(page, 'Reset');
  expect(await focused(page)).toBe('warmup.ts');
  await sees(page, '.banner', 'is back at the start');
  await page.keyboard.type(' ');
  await page.locator('.banner').waitFor({ state: 'detached' });
  await press(page, 'Solution');
  await press(page, 'Show the solution anyway');
  expect(await focused(page)).toBe('solution');

  await press(page, 'scratch.ts');
  await write(page, '// mine');
  await press(page, 'Put the challenge in scratch.ts');
  await sees(page, '.banner', 'scratch.ts now holds the challenge');

  const top = () => page.locator('.reading').evaluate(({ scrollTop }) => scrollTop);
  await page.locator('.reading').evaluate((text) => (text.scrollTop = 900));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await page.reload();
  expect(Math.abs((await top()) - 900)).toBeLessThan(100);
});

test('a script’s output is all there, and its errors are its own', async () => {
  const page = await site.open('lesson/warmup');
  await press(page, 'scratch.ts');
  async function run(code: string) {
    await write(page, `import { plot } from 'kmeans-kit';\n${code}`);
    await press(page, 'Run');
    await sees(page, '.status', /^It /);
    return `${await page.locator('.status').innerText()}\n${await verdicts(page)}`;
  }
  expect(await run('plot.scatter([[NaN, 1]]);')).toMatch(/scratch.ts:2: points\[0\]\[0\] is NaN/);
  expect(await run("import './nowhere';")).toContain('there is no such file');
  expect(await run('(async () => { await 0; console.log("then"); [].a.b; })();')).toMatch(
    /It stopped early[^]*TypeError at scratch.ts:2[^]*then/,
  );
  const many =
    'for (let i = 1; i <= 30; i++) { console.log("line", i); if (i <= 13) plot.line([0, i]); }';
  expect(await run(many)).toMatch(/It ran to the end[^]*line 30/);
  expect(await page.locator('.feedback canvas').count()).toBe(13);
  expect(await run('plot.line([1, 2]); for (;;) console.log("again");')).toMatch(
    /ran out of time[^]*again[^]*leaves out the rest/,
  );
  expect(await page.locator('.feedback canvas').count()).toBe(1);
});

test.each([16, 32])('on a phone with %i px text, all is in view and large enough', async (size) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
  const page = await site.open('', phone);
  await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), size);
  async function audit() {
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll('button, .button, summary, .top a, .total')]
        .filter((each) => each.checkVisibility() && !each.closest('.scrolls'))
        .filter((each) => {
          const { left, right, width, height } = each.getBoundingClientRect();
          return (
            left < 0 || right > 360 || (Math.min(width, height) < 43.9 && !each.matches('.total'))
          );
        })
        .map((each) => each.outerHTML.slice(0, 100)),
    );
    expect.soft(faults).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
      .toBe(360);
    expect(await page.locator('.total').isVisible()).toBe(true);
  }
  await audit();
  await page.goto(site.url('lesson/lloyd'));
  await page.locator('.reading').waitFor();
  await audit();
  await press(page, 'Code');
  await write(page, lloyd.replace('let j = 0', 'let j = 1'));
  await verdicts(page);
  await audit();
  expect(await page.locator('.cm-content').evaluate((e) => getComputedStyle(e).fontSize)).toBe(
    `${size}px`,
  );
  await page.goto(site.url('work'));
  await sees(page, 'h1', 'Your work');
  await audit();
});
