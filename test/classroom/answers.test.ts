import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersTemplate, isUntouched, publicQuestions } from '../../src/assignment/answers';
import { fullMarks, parseConfig } from '../../src/assignment/config';
import { readConfig } from '../../src/assignment/config-file';
import { findAnswers } from '../../src/assignment/find-answers';
import { fileEntry } from '../../src/intake/entry';
import { findWork } from '../../src/intake/find-work';
import { builtIn } from '../../src/kmeans/course';
import { temporaryFolder } from '../support';
import { kit, right, settings } from './support';

const questions = [
  { id: 'scale', title: 'Scaling. Which column decides?', points: 2 },
  { id: 'paper', title: 'The paper', points: 5, written: false },
  { id: 'bend', title: 'The elbow. Why not trust it?', points: 1 },
];
const found = (text) => [...findAnswers(questions, text).values()];

test.each([
  '## 1. Scaling. Which column decides? (2 points)\nA\n## 2. The elbow. Why not trust it? (1 point)\nB',
  '1. A\r\n2. B',
  'My name, 4 May\n\n1) A\n\n(2) B',
  'Q1: A\nQ2 B',
  '**Question 1**\nA\n\n**Answer 2:** B',
  '# Homework 3\n### 2\nB\n### 1\nA',
  '## SCALE\nA\n## Elbow\nB',
  'Scaling\n-------\nA\n\nThe elbow\n=====\nB',
  '- scale: A\n- bend - B',
  '1. **Scaling.** Which column decides?\n   A\n2. **The elbow.** B',
  '## 1. Scaling\nA\n## 5. The elbow\nB',
  '## 1\nA\nQ2. B',
])('answers are found in %j', (text) => expect(found(text)).toEqual(['A', 'B']));

test('lists, code and sentences within an answer stay in it', () => {
  const first =
    '1. one\n2. two\n1.5 is more.\nThe elbow is next.\nElbow: no\n```\n## 2\n```\n### 2. reason';
  expect(found(`## 1\n${first}\n## 2\nB`)).toEqual([first, 'B']);
});

test.each([
  ['An essay on it all.', [undefined, undefined]],
  ['1. A\n1. why\n2. because\n2. B', [undefined, undefined]],
  ['Q1: A\nQ2: B\nQ1: more', [undefined, undefined]],
  [`${'An essay. '.repeat(20)}\n1. first\n2. second`, [undefined, undefined]],
  ['## 1\nA, and then B', ['A, and then B', undefined]],
  ['', ['', '']],
])('what is unclear is not guessed: %j', (text, expected) => expect(found(text)).toEqual(expected));

test('whatever is written under the headings of a template comes back', async () => {
  const title = fc.string({ minLength: 1 }).map((s) => s.replace(/\s+/g, ' ').trim() || 'Why?');
  const answer = fc.oneof(fc.constant(''), fc.lorem({ mode: 'sentences' }));
  const property = fc.property(fc.array(fc.tuple(title, answer), { minLength: 1 }), (pairs) => {
    const asked = pairs.map(([text], i) => ({ id: `q${i + 1}`, title: text, points: 1.5 }));
    const template = answersTemplate(asked);
    expect(isUntouched(template)).toBe(true);
    let i = 0;
    const text = template.replace(/^## .*\n/gm, (heading) => heading + pairs[i++][1]);
    expect([...findAnswers(asked, text).values()]).toEqual(pairs.map((pair) => pair[1]));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an untouched answers.md does not hide the answers in another file', async () => {
  const files = {
    'lloyd.ts': right,
    'answers.md': answersTemplate(questions),
    'old/answers.md': '1. A',
  };
  const entries = Object.entries(files).map(([path, text]) => fileEntry(path, Buffer.from(text)));
  expect((await findWork(builtIn.lessons, entries)).answers).toBe('1. A');
});

test('init makes answers.md, and pack says which answers are empty', () => {
  const dir = temporaryFolder({ 'c.json': JSON.stringify({ ...settings, questions }) });
  const path = join(dir, 'work', 'answers.md');
  kit(dir, 'init', 'work', '--config', 'c.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('(2 points)\n', '$&Income.'));
  kit(dir, 'init', 'work', '--config', 'c.json');
  const { text } = kit(dir, 'pack', '--dir', 'work', '--config', 'c.json');
  expect(text.match(/Question \d is empty/g)).toEqual(['Question 2 is empty']);
});

test('two-week-marked adds six questions to two-week, whose rubrics stay private', async () => {
  const { questions: six, ...rest } = await readConfig(builtIn, 'two-week-marked');
  expect(rest).toEqual(await readConfig(builtIn, 'two-week'));
  expect(fullMarks({ ...rest, questions: six })).toBe(124);
  expect(JSON.stringify(publicQuestions(six))).not.toMatch(/rubric|versicolor/);
  const handout = readFileSync('presets/two-week-marked-handout.md', 'utf8').replaceAll('**', '');
  for (const { title } of six) expect(handout).toContain(title);
});

const one = { id: 'q', title: 'Why?', points: 2 };
const item = { points: 1, comment: 'Good' };
test.each([
  [[one, { ...one, id: 'Q' }], 'two questions have the id "Q"'],
  [[{ ...one, id: 'lloyd' }], 'already has a column "lloyd"'],
  [[{ ...one, id: '=1' }], '"questions.0.id" must be'],
  [[{ ...one, points: '2' }], 'without quotes'],
  [[{ ...one, rubric: [{ ...item, points: 3 }] }], 'has an item of 3'],
  [[{ ...one, rubric: [item, item] }], 'the same comment'],
  [[{ ...one, figure: 'lloyd/step' }], 'Did you mean "lloyd/steps"?'],
])('bad questions are refused: %#', async (bad, message) => {
  await expect(parseConfig(builtIn, JSON.stringify({ questions: bad }))).rejects.toThrow(message);
});
