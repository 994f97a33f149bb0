import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { launchChromium } from '../../bench/chromium';
import { printHtml } from '../../src/classroom/papers/pages';
import { solutionOf, student } from '../cli/kit';
import { temporaryFolder } from '../support';
import { classroom, kit, right, rowsOf } from './support';

test('each member of a group gets a paper, which repeats for its seed', () => {
  const code = right.replace('let total = 0;', "let total = 0; // SECRET\n  void '</li><script>';");
  const { dir, grade, text, rows } = classroom({
    'class/ann/lloyd.ts': code,
    'class/cy/essay.pdf': 'x',
    'roster.csv': 'id,name\nann,<b>Ann\nbo,Bo\ncy,Cy\n',
    'groups.csv': 'group,student\ng,ann\ng,bo\n',
  });
  expect(kit(dir, 'papers', 'out')).toMatchObject({
    status: 2,
    text: expect.stringMatching(/holds no grades/),
  });
  grade('--roster', 'roster.csv', '--groups', 'groups.csv');
  expect(kit(dir, 'papers', 'out', '--seed', '1').text).toContain('Made 3 papers of 4 questions');
  const print = text('papers/print.html');
  expect(print).not.toMatch(/SECRET|<script|<b>Ann<|<h1><b>/);
  expect(print).toContain('&lt;/li&gt;&lt;script&gt;');
  const { ann, bo, cy } = Object.groupBy(rows('papers/key.csv'), ({ id }) => id);
  expect(Object.keys(ann[0])).toEqual(['student', 'id', 'question', 'kind', 'answer']);
  expect(ann.map(({ answer }) => answer)).not.toEqual(bo.map(({ answer }) => answer));
  expect(bo.at(-1).answer).not.toContain('reference');
  expect(cy.at(-1).answer).toMatch(/This is the reference: .* is missing/);

  kit(dir, 'papers', 'out');
  expect(text('papers/print.html')).toBe(print);
});

test('works on the results of version 0.1.0', () => {
  const dir = temporaryFolder();
  cpSync('test/fixtures/class-0.1.0/out', dir, { recursive: true });
  expect(kit(dir, 'papers', '.', '--seed', '1').text).toContain('Made 3 papers of 3 questions');
});

test('works for another course', () => {
  const course = resolve('docs/examples/ciphers');
  const dir = temporaryFolder();
  cpSync(join(course, 'solutions'), join(dir, 'class/ann'), { recursive: true });
  kit(dir, 'grade', 'class', '--out', 'out', '--course', course);
  expect(kit(dir, 'papers', 'out', '--seed', '1').status).toBe(0);
  const kinds = rowsOf(join(dir, 'out/papers/key.csv')).map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(['trace', 'bug']));
  expect(readFileSync(join(dir, 'out/papers/print.html'), 'utf8')).toContain('<code>shift');
});

test('quiz --mine asks only about what the student has written', () => {
  const { typing, write } = student();
  expect(JSON.stringify(typing('', 'quiz', 'lloyd', '--mine'))).toContain('nothing to ask');
  write('lloyd.ts', solutionOf('lloyd'));
  const said = JSON.stringify(typing('x\nx\nx\nx\n', 'quiz', 'lloyd', '--mine'));
  expect(said).toContain('Here is your');
  expect(said).toContain('The answer is A (');
});

test('the longest paper takes two pages of A4 or Letter', async () => {
  const question = {
    kind: 'bug',
    lead: 'Here is one way to write `updateCentroids`, but one line has been changed.',
    code: Array(25).fill('x'.repeat(92)),
    facts: [
      ['The call', 'x'.repeat(90)],
      ['should return', '1'],
      ['but now returns', '2'],
    ],
    prompt: 'Which line was changed, and what should it be?',
  };
  const trace = {
    ...question,
    kind: 'trace',
    facts: question.facts.slice(0, 1),
    prompt: 'word '.repeat(24),
  };
  const axis = { name: 'x', ticks: [0, 1] };
  const plot = {
    kind: 'plot',
    lead: 'A plot.',
    grid: { x: axis, y: axis, dots: [] },
    prompt: trace.prompt,
  };
  const paper = {
    student: { id: '1', name: 'Name '.repeat(40) },
    questions: [trace, plot, trace, question],
  };
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.setContent(printHtml('HW', [paper, paper]));
  // Vitest empties imported stylesheets.
  await page.addStyleTag({ path: 'src/classroom/papers/papers.css' });
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(4);
  }
});
