import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { lessonOf } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import { builtIn } from '../../src/kmeans/course';
import { html, prose, scriptValue } from '../../src/report/html';
import { CannotWrite, writeReport } from '../../src/report/write';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { nodeSubmission } from '../../src/sandbox/node/submission';

const lloyd = lessonOf(builtIn, 'lloyd');

const right = readFileSync('solutions/lloyd.ts', 'utf8');
const unwritten = readFileSync('starter/lloyd.ts', 'utf8');
const firstColumnOnly = right.replace('j < a.length', 'j < 1');

const sandbox = processSandbox();
afterAll(() => sandbox.close());

let dir: string;
beforeEach(() => void (dir = mkdtempSync(join(tmpdir(), 'kmeans kit é#-'))));
afterEach(() => rmSync(dir, { recursive: true }));

async function write(code: string, options = {}) {
  const submission = nodeSubmission(builtIn, new Map([['lloyd.ts', code]]), sandbox);
  const [report] = (await grade(submission, builtIn, { lessons: ['lloyd'] })).lessons;
  const written = await writeReport({
    course: builtIn,
    lessons: [{ lesson: lloyd, report }],
    submission,
    dir,
    ...options,
  });
  return { ...written, text: readFileSync(written.page, 'utf8') };
}

const files = () => readdirSync(join(dir, 'report')).sort();

test('right work gets a page and a picture for each figure', async () => {
  const { text } = await write(right);
  expect(files()).toEqual([
    'index.html',
    'lloyd-assigned.png',
    'lloyd-bowl.png',
    'lloyd-inertia.png',
    'lloyd-steps.png',
  ]);
  expect(text).not.toMatch(/Reference ·|<script/);
});

test('wrong work gets its mistake named, its counterexample drawn and the reference beside it', async () => {
  const { text, pictures } = await write(firstColumnOnly);
  expect(text).toContain('This looks like');
  expect(text).toContain('waits for squaredDistance');
  expect(text).toContain('aria-label="on hold"');
  expect(text).toContain('alt="Reference · Assigned');
  expect(pictures.filter(({ check }) => check).map(({ id }) => id)).toEqual([
    'squaredDistance-counterexample',
  ]);
});

test('a changed argument is shown before and after', async () => {
  const { text } = await write(right.replace('return total;', 'b.reverse(); return total;'));
  expect(text).toContain('<dt>before</dt>');
});

test('pictures that the code no longer earns are removed, and no other file', async () => {
  await write(firstColumnOnly);
  writeFileSync(join(dir, 'report', 'lloyd-mine.png'), '');
  const { text } = await write(unwritten);
  expect(files()).toEqual(['index.html', 'lloyd-mine.png']);
  expect(text).not.toContain('<img');
});

test('what the student’s code says stays text', async () => {
  const code = right.replace(
    'let total = 0;',
    `console.log('<u>log'); throw Error('</script><u>');`,
  );
  const { text } = await write(code, { live: true });
  expect(text).toContain('&lt;u&gt;log');
  expect(text).not.toContain('<u>');
});

test('a page that is not ours is left alone, and an unusable folder is named', async () => {
  mkdirSync(join(dir, 'report'));
  const page = join(dir, 'report', 'index.html');
  writeFileSync(page, 'my own page');
  await expect(write(right)).rejects.toThrow(CannotWrite);
  await expect(write(right, { out: page })).rejects.toThrow(CannotWrite);
  expect(readFileSync(page, 'utf8')).toBe('my own page');
});

test('the template escapes all but markup', () => {
  expect(String(html`${[`<"'&>`, html`<b></b>`, 0, false, undefined]}`)).toBe(
    '&lt;&quot;&#39;&amp;&gt;<b></b>0',
  );
  expect(String(prose('`a<b` and `'))).toBe('<code>a&lt;b</code> and `');
  expect(String(scriptValue('</script>'))).not.toContain('<');
});
