import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { driverOf, firefox, pathOf, webkit } from './drivers';
import { useSite } from './site';

const site = useSite();
const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const BROWSERS = [
  { name: 'Chromium', needs: [], start: async () => driverOf(await site.visitor()) },
  { name: 'Firefox', needs: ['firefox-esr'], start: firefox },
  { name: 'WebKit', needs: ['WebKitWebDriver', 'xvfb-run'], start: webkit },
];

test.for(BROWSERS)(
  'from the first page to the zip, in $name',
  async ({ needs, start }, { skip }) => {
    const missing = needs.filter((program) => !pathOf(program));
    skip(missing.length > 0 && !process.env.KMEANS_KIT_NEEDS_BROWSER, `there is no ${missing}`);
    expect(missing).toEqual([]);

    const { goto, reload, run, type } = await start();
    const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
    const sees = (selector: string, text: string | RegExp) =>
      expect
        .poll(() => run(`return ${find(selector)}?.textContent ?? ''`), {
          timeout: 60_000,
          interval: 250,
        })
        .toMatch(text);
    async function audit() {
      const { violations } = await run(`${axe};
      return window.axe.run({ iframes: false, resultTypes: ['violations'] })
        .then(({ violations }) => ({ violations: violations.map(({ id, nodes }) => id + ': ' + nodes[0].html) }))`);
      expect.soft(violations).toEqual([]);
    }

    await goto(site.url());
    await sees('.lesson-cards', 'Lloyd');
    await run(`${find('.lesson-card[href$=lloyd]')}.click()`);
    await sees('.feedback', 'not written yet');

    // The caret stands before the first TODO.
    await run(`${find('.skip')}.click()`);
    await type('return a.reduce((t, x, j) => t + (x - b[j]) ** 2, 0);');
    await sees('.status', /^3 of \d+ pass/);
    await type('\b ** 0.5;');
    await sees('.feedback', /This looks like .*root/);
    await type(' let text: string = 0;');
    await sees('.type-advice', "not assignable to type 'string'");
    await audit();

    await reload();
    await sees('.cm-content', '** 2, 0) ** 0.5;');
    await sees('.feedback', /This looks like .*root/);

    await goto(site.url('work'));
    await sees('h1', 'Your work');
    await audit();
    // The zip is taken just before the browser would save it, since each saves in its own way.
    const bytes = await run(`
    HTMLAnchorElement.prototype.click = () => {};
    const blob = await new Promise((resolve) => {
      URL.createObjectURL = resolve;
      ${find('.button.primary')}.click();
    });
    return [...new Uint8Array(await blob.arrayBuffer())];`);
    expect(Buffer.from(unzipSync(Uint8Array.from(bytes))['lloyd.ts']).toString()).toContain(
      '** 0.5;',
    );
  },
);
