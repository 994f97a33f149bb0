import { expect, onTestFinished, test } from 'vitest';
import { findElbow } from '../../solutions/elbow';
import * as solution from '../../solutions/lloyd';
import { lessonOf } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import { seededRandom } from '../../src/grading/calls/random';
import { sampleOf } from '../../src/grading/samples';
import { show } from '../../src/grading/values/show';
import { builtIn } from '../../src/kmeans/course';
import { plotQuestions } from '../../src/kmeans/plot-questions';
import { askBug } from '../../src/questions/bug';
import { smallSamples } from '../../src/questions/by-hand';
import { excerptOf } from '../../src/questions/excerpt';
import { questionsFor } from '../../src/questions/paper';
import { workable } from '../../src/questions/specimen';
import { syllabusOf } from '../../src/questions/syllabus';
import { askSecondPass } from '../../src/questions/trace';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { solutions, submit } from '../support';

const lesson = lessonOf(builtIn, 'lloyd');
const earlier = builtIn.lessons.slice(0, 2);
const cut = (files, fn = 'f') => excerptOf(new Map(Object.entries(files)), 'lloyd.ts', fn, earlier);
const run = (code, call) => show(new Function(`${code.join('\n')}\nreturn ${call}`)());

function sandboxed() {
  const sandbox = processSandbox();
  onTestFinished(() => sandbox.close());
  return sandbox;
}

async function specimenOf(fn, text = solutions['lloyd.ts']) {
  const task = (await lesson.grader()).find(({ name }) => name === fn);
  return { ...cut({ 'lloyd.ts': text }, fn), course: builtIn, sandbox: sandboxed(), lesson, task };
}

const callsOf = ({ task }, ...inputs) =>
  inputs.map((value) => sampleOf(task.checks[0], undefined, { value }));

test('an excerpt has the helpers, and no types, comments or logging', () => {
  const { lines, given } = cut({
    'lloyd.ts': `import { mean } from './warmup.js';
import { twice } from './lib/tools';
const unused = 1;
/** Returns 7. */
export function f(
  xs: number[], // the answer
): number {
  console.log('it is 7');

  return twice(mean(xs)) + '// kept'.length; /* 7 */
}`,
    'lib/tools.ts': 'export const twice = (x: number) => 2 * x;',
  });
  expect(lines).toEqual([
    'const twice = (x) => 2 * x;',
    'function f(xs) {',
    "  return twice(mean(xs)) + '// kept'.length;",
    '}',
  ]);
  expect(given.map(({ name }) => name)).toEqual(['mean']);
});

test('says why a function cannot be printed', () => {
  expect(cut({ 'lloyd.ts': `export function f() {\n${'f();\n'.repeat(30)}}` })).toMatch(/too long/);
  expect(cut({ 'lloyd.ts': "import * as w from './warmup'; export const f = () => w;" })).toMatch(
    /apart/,
  );
});

test('leaves out a call in which a tie decides', async () => {
  const specimen = await specimenOf('assign');
  const centroids = [[0], [4]];
  const samples = callsOf(specimen, { points: [[2]], centroids }, { points: [[3]], centroids });
  expect(await workable(specimen, samples)).toEqual([{ sample: samples[1], value: [1] }]);
});

test('asks for a variable after the second pass, and never for the counter', async () => {
  const specimen = await specimenOf('squaredDistance');
  const sample = smallSamples(specimen.task, 1).find(
    ({ calls: [{ args }] }) => args[0].length > 1 && args[0][1] !== args[1][1],
  );
  const [a, b] = sample.calls[0].args;
  const asked = await askSecondPass(specimen, [{ sample }], seededRandom(1));
  expect(asked.prompt).toMatch(/`total`.*line 3/);
  expect(asked.answer).toBe(`${(a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2}`);
});

test('plants no bug that another line could undo', async () => {
  // A slip in a sign on any of the middle lines can be made good on the last.
  const specimen = await specimenOf(
    'squaredDistance',
    `export function squaredDistance(a, b) {
  let total = 0;
  for (let j = 0; j < a.length; j++) {
    const minus = -b[j];
    const gap = a[j] + minus;
    total += gap * gap;
  }
  return total;
}`,
  );
  const calls = await workable(specimen, smallSamples(specimen.task, 1).slice(0, 12));
  const shown = [];
  for (const seed of [1, 2, 3, 4])
    shown.push((await askBug(specimen, calls, seededRandom(seed)))?.code.join('\n'));
  expect(shown.filter(Boolean).length).toBeGreaterThan(1);
  for (const code of shown.filter(Boolean))
    expect(code).not.toMatch(/minus = b\[j\];|a\[j\] - minus|total = 1;/);
});

test('a paper’s answers are what its printed code gives', async () => {
  const files = { 'lloyd.ts': solutions['lloyd.ts'].replace('sizes[c] === 0', 'false') };
  const report = await grade(submit(files), builtIn, { lessons: ['lloyd'] });
  const syllabus = await syllabusOf(builtIn, [lesson], 1);
  const sitter = { files: new Map(Object.entries(files)), report, mayShowReference: true };
  const sandbox = sandboxed();
  const paper = (seed, who = sitter) => questionsFor(syllabus, who, sandbox, seededRandom(seed));

  const questions = await paper(1);
  expect(questions.map(({ kind }) => kind)).toEqual(['trace', 'plot', 'trace', 'bug']);
  const [trace, , , bug] = questions;
  expect(run(trace.code, trace.facts[0][1])).toBe(trace.answer);
  expect(trace.note).toMatch(/reference.*updateCentroids does not pass/);

  const [call, right, wrong] = bug.facts.map(([, text]) => text);
  const [, line, mended] = /^line (\d+): (.*)/.exec(bug.answer);
  expect(run(bug.code, call)).toBe(wrong);
  expect(run(bug.code.with(line - 1, mended), call)).toBe(right);
  expect(wrong).not.toBe(right);

  const practice = await paper(2, { ...sitter, mayShowReference: false });
  expect(JSON.stringify(practice)).not.toContain('function updateCentroids');
});

test('a plot has one answer, in whole numbers', async () => {
  const ask = async ({ fn, args }) => ({ ...solution, findElbow })[fn](...args);
  for (let seed = 0; seed < 200; seed++) {
    const [step, elbow] = await Promise.all(
      plotQuestions.map((each) => each.make(seededRandom(seed), ask)),
    );
    expect(step.answer).toMatch(/^A \(\d, \d\), B \(\d, \d\)$/);
    // The bend that the eye sees is the last point before the curve falls by only 1.
    const { dots } = elbow.grid;
    const [k] = dots.find(([, y], i) => y - dots[i + 1][1] <= 1);
    expect(elbow.answer).toBe(`k = ${k}`);
  }
});
