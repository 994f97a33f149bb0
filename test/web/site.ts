import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../bench/chromium';
import { serve } from '../../src/web/export/serve';
import { runKit } from '../run-kit';

/** Deep in its host, as on GitHub Pages. */
export const BASE = 'a course/k-means/';

/** A browser, and the site on a server of its own, for the tests of one file. */
export function useSite() {
  let browser: Browser | undefined;
  let served: Awaited<ReturnType<typeof serve>>;
  let root: string;

  function publish(base = BASE, config = {}, ...options: string[]) {
    writeFileSync(join(root, 'config.json'), JSON.stringify(config));
    const args = [
      'export',
      'site',
      '--out',
      base,
      '--config',
      'config.json',
      '--solutions',
      ...options,
    ];
    expect(runKit(args, root)).toMatchObject({ status: 0, stderr: '' });
  }

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'kmeans site '));
    publish();
    served = await serve(root, 0);
    browser = await launchChromium().catch((error) => {
      if (process.env.CI || process.env.KMEANS_KIT_NEEDS_BROWSER) throw error;
      process.stderr.write(`Skipping the browser tests of this file. ${error.message}\n`);
      return undefined;
    });
  });
  beforeEach(({ skip }) => skip(!browser, 'there is no browser'));
  afterAll(async () => {
    await browser?.close();
    served.server.close();
    rmSync(root, { recursive: true });
  });

  const url = (route = '', base = BASE) => `${served.url}${encodeURI(base)}#/${route}`;

  /** A new visitor. Their test fails if a page throws, or asks another host for anything. */
  async function visitor(options: BrowserContextOptions = {}) {
    const context = await browser!.newContext({ serviceWorkers: 'block', ...options });
    const faults: string[] = [];
    context.setDefaultTimeout(90_000);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      const address = request.url();
      if (address.startsWith('http') && !address.startsWith(served.url)) faults.push(address);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  }

  async function open(route: string, options?: BrowserContextOptions) {
    const page = await visitor(options);
    await page.goto(url(route));
    return page;
  }

  return { url, publish, visitor, open, server: () => served.server };
}

/** Waits for the verdicts on the code as it now stands, and gives their text. */
export async function verdicts(page: Page) {
  await page.waitForSelector('.status[aria-busy=false]', { state: 'attached' });
  return page.locator('.feedback').innerText();
}

/** Replaces all that is in the editor, as a paste would. */
export async function write(page: Page, text: string) {
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

/** Waits until `text` is in the first element that `selector` finds. */
export const sees = (page: Page, selector: string, text: string | RegExp) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Runs a package's browser build in the page, which would refuse it as a script element. */
export async function inject(page: Page, file: string) {
  await page.evaluate(`${readFileSync(join('node_modules', file), 'utf8')}\n;0`);
}

/** The page's own grader worker, to be given whole folders without typing them. */
export async function graderOf(site: ReturnType<typeof useSite>) {
  const page = await site.visitor();
  await page.addInitScript(() => {
    window.Worker = new Proxy(Worker, {
      construct(target, args) {
        const worker = new target(...args);
        window.grader ??= worker;
        return worker;
      },
    });
  });
  await page.goto(site.url('lesson/warmup'));
  await verdicts(page);
  await inject(page, 'comlink/dist/umd/comlink.js');
  return async (files: Record<string, string>, id: string) =>
    JSON.parse(
      await page.evaluate(
        async ([json, id]) => {
          window.jobs ??= Comlink.wrap(window.grader);
          return JSON.stringify((await window.jobs.grade(new Map(JSON.parse(json)), id)).report);
        },
        [JSON.stringify(Object.entries(files)), id],
      ),
    );
}
