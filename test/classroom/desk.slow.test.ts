import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../bench/chromium';
import { writeInto } from '../../src/handout/files';
import { temporaryFolder } from '../support';
import { KIT, kit, right, rowsOf, settings } from './support';

const rubric = [
  { points: 4, comment: 'Right' },
  { points: 2, comment: 'Half way' },
];
const questions = [
  { id: 'why', title: 'Why can no update raise it?', points: 4, rubric, figure: 'lloyd/inertia' },
  { id: 'how', title: 'How fast?', points: 1 },
];
const MARKUP = '</script><img src=x onerror="window.ran = true">';
const GRADE = ['grade', 'class', '--config', 'c.json', '--out', 'out'];

let graded, browser;
beforeAll(async () => {
  graded = mkdtempSync(join(tmpdir(), 'desk-'));
  writeInto(graded, {
    'c.json': JSON.stringify({ ...settings, questions }),
    'class/ann/lloyd.ts': right,
    'class/ann/answers.md': `1. ${MARKUP}\n2. Fast.`,
    'class/bob/answers.md': 'One essay on both.',
    'class/cyd/cyd.html': MARKUP,
  });
  kit(graded, ...GRADE);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(graded, { recursive: true });
});

async function start(dir, port = '0') {
  const args = [KIT, 'mark', 'out', '--marker', 'ta', '--port', port];
  const child = spawn(process.execPath, args, { cwd: dir, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  const [printed] = await once(child.stdout, 'data');
  return { child, url: new URL(/http\S+/.exec(printed)[0]) };
}

async function desk(options) {
  const dir = temporaryFolder();
  cpSync(graded, dir, { recursive: true });
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  const running = await start(dir);
  async function tab(url = running.url) {
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(url.href);
    await page.waitForSelector('#points');
    return page;
  }
  const marks = () => rowsOf(join(dir, 'out/marks/ta.csv'));
  return { dir, tab, marks, ...running };
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForSelector('#points');
  }
}
const saved = (page) => page.getByText('All saved').waitFor();

test('a question is marked by keyboard, and a change to the rubric reaches every mark', async () => {
  const { dir, tab, marks } = await desk();
  const page = await tab();
  const seen = [];
  for (const key of ['2', '2', '1']) {
    seen.push(await page.innerText('main'));
    await press(page, key, 'Enter');
  }
  await page.getByText('3 of 3 marked').waitFor();
  expect(marks().map(({ points }) => points)).toEqual(['2', '2', '4']);
  for (const text of [MARKUP, 'One essay on both.', 'Attached file 1', 'Inertia never rises']) {
    expect(seen.join()).toContain(text);
  }
  expect(seen.join()).not.toMatch(/\b(ann|bob|cyd)\b/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  await press(page, 'c');
  await page.keyboard.type('=Well put, 1 0');
  await press(page, 'Escape');
  await saved(page);
  await press(page, 'ArrowLeft', 'q', 'p');
  await page.keyboard.type('45');
  await saved(page);
  expect(marks()[1]).toMatchObject({ points: '2', comment: "'=Well put, 1 0" });
  await press(page, 'Escape', 'n');
  expect(await page.innerText('h2')).toContain(marks()[1].student);

  await page.getByText('Change the rubric').press('Enter');
  await page.getByLabel('Points of: Half way').fill('2.5');
  await page.keyboard.press('Enter');
  await page.locator('.choices b', { hasText: '2.5' }).waitFor();
  expect(marks().map(({ points }) => points)).toEqual(['2.5', '2.5', '4']);

  await press(page, 'Escape', ']', '0', 'Enter', '0', 'Enter', '0');
  await page.getByText('3 of 3 marked').waitFor();
  kit(dir, ...GRADE);
  const why = marks().find(({ student }) => student === 'ann').points;
  const [ann] = rowsOf(join(dir, 'out/grades.csv'));
  expect(ann).toMatchObject({ status: 'graded', why, how: '0', score: String(20 + Number(why)) });
});

test('two tabs, a crash and a reload lose nothing', async () => {
  const { dir, tab, marks, child, url } = await desk();
  const [first, second] = [await tab(), await tab()];
  await press(first, '1');
  await saved(first);
  await press(second, '2');
  await second.getByText('changed in another tab').waitFor();
  expect(marks()).toMatchObject([{ points: '4' }]);
  await second.getByText('Save mine').press('Enter');
  await saved(second);
  await press(first, 'Enter', '1');
  await saved(first);
  expect(marks()).toMatchObject([{ points: '2' }, { points: '4' }]);
  await first.reload();
  expect(await first.inputValue('#points')).toBe('4');
  await second.close();

  await press(first, 'Enter');
  child.kill('SIGKILL');
  await once(child, 'exit');
  await press(first, '2');
  await first.getByText('The desk has stopped').waitFor();
  expect(await first.innerText('header')).toMatch(/2 of 3 marked\s+Not saved/);
  await first.close();
  const again = await tab((await start(dir, url.port)).url);
  await again.getByText('3 of 3 marked').waitFor();
  expect(marks().map(({ points }) => points)).toEqual(['2', '4', '2']);
});

test('the server answers only its own page, and serves only students’ files', async () => {
  const { dir, url } = await desk();
  const get = (path, options = {}, body = '') =>
    new Promise((resolve) => {
      request({ host: url.hostname, port: url.port, path, ...options }, (reply) =>
        resolve(reply.resume()),
      ).end(body);
    });
  const status = async (...args) => (await get(...args)).statusCode;
  const post = (headers, typed = 1) => {
    const edit = { question: 'why', comment: 'New', points: typed };
    return status(`/rubric${url.search}`, { method: 'POST', headers }, JSON.stringify(edit));
  };
  expect(url.hostname).toBe('127.0.0.1');
  expect([await status('/'), await status('/sheet?question=why&token=0')]).toEqual([403, 403]);
  expect(await status(`/${url.search}`, { headers: { host: `other.test:${url.port}` } })).toBe(403);
  expect([await post({}), await post({ origin: 'http://other.test' })]).toEqual([403, 403]);
  expect([await post({ origin: url.origin }, 5), await post({ origin: url.origin })]).toEqual([
    400, 200,
  ]);
  expect(await status(`/../c.json${url.search}`)).toBe(404);

  const attached = `/document${url.search}&question=why&student=cyd&index=0`;
  expect((await get(attached)).headers['content-type']).toMatch(/^text\/plain/);
  const folder = join(dir, 'out/documents/cyd');
  const copy = join(folder, readdirSync(folder)[0]);
  rmSync(copy);
  symlinkSync(join(dir, 'c.json'), copy);
  expect(await status(attached)).toBe(404);
});

test.each([
  ['light', 1280],
  ['dark', 400],
])('the desk is accessible and fits: %s, %i pixels wide', async (colorScheme, width) => {
  const { dir, tab } = await desk({ colorScheme, viewport: { width, height: 800 } });
  for (const points of [1, 2]) {
    writeFileSync(
      join(dir, `out/marks/t${points}.csv`),
      `student,question,points,comment\nann,why,${points},Say why.`,
    );
  }
  const page = await tab();
  await page.evaluate(`${readFileSync('node_modules/axe-core/axe.min.js', 'utf8')}\n;0`);
  for (let i = 0; i < 3; i++) {
    await press(page, 'ArrowRight', '2');
    await page.getByText('Change the rubric').click();
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
});
