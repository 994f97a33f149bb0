import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCourse } from '../../src/bundle/load-course';
import { builtScripts } from '../../src/common/kit';
import { differenceOf } from '../../src/course/difference';
import { Undrawable } from '../../src/figures/figure';
import { isAlike } from '../../src/grading/values/compare';
import { courseFolder, gradeIn, graderWith, INPUTS, proveIn, solution, stub } from './support';

const SMALLEST = `import { exercise, fc } from 'kmeans-kit';
import { median } from '../solutions/spread.ts';

export default exercise(median, {
  points: 3,
  inputs: [fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1 })],
  mistakes: [{ name: 'not sorting first', edit: ['values.toSorted((a, b) => a - b)', 'values'] }],
});`;

const gradeWith = (grader: string, text: string) =>
  gradeIn(courseFolder({ 'graders/spread.ts': grader }), 'spread', { 'spread.ts': text });
const inPlace = solution.replace('toSorted', 'sort');

test('three files make an exercise', async () => {
  expect(await gradeWith(SMALLEST, solution)).toMatchObject({ score: 3, maxScore: 3 });
  expect(await gradeWith(SMALLEST, stub)).toMatchObject({ score: 0, maxScore: 3 });
  expect((await proveIn(courseFolder({ 'graders/spread.ts': SMALLEST }))).holds).toBe(true);
});

test('a wrong result is shown on a small call, and its mistake is named', async () => {
  const unsorted = solution.replace(/\.toSorted.*/, ';');
  const [{ message, counterexample, mistake }] = (await gradeWith(SMALLEST, unsorted)).checks;
  expect(counterexample.data.args[0]).toHaveLength(3);
  expect(message).toBe(
    `The result is ${counterexample.actual}, but should be ${counterexample.expected}.`,
  );
  expect(mistake.explanation).toBe('This looks like not sorting first.');
});

test('changing an argument costs a point, even if it is the only one', async () => {
  expect((await gradeWith(SMALLEST, inPlace)).score).toBe(2);
  const mistakes = `mistakes: [{ name: 'sorting in place', edit: ['toSorted', 'sort'] }]`;
  const { score, checks } = await gradeWith(
    graderWith(`${INPUTS}, points: 1, ${mistakes}`),
    inPlace,
  );
  expect([score, checks[0].mistake.id]).toEqual([0, 'sorting-in-place']);
});

test('a tolerance lets near results pass', async () => {
  const near = solution.replace(') / 2;\n}', ') / 2 + 0.001;\n}');
  expect((await gradeWith(graderWith(INPUTS), near)).score).toBe(0);
  expect((await gradeWith(graderWith(`${INPUTS}, tolerance: 0.01`), near)).score).toBe(2);
});

test('a rare input that the solution cannot take stops no grading', async () => {
  const rare = 'inputs: [fc.integer({ min: 0, max: 1e9 }).map((n) => (n > 0 ? [n] : []))]';
  const { checks } = await gradeWith(graderWith(rare), 'export const median = () => -1;');
  expect(checks[0].counterexample.call).toBe('median([1])');
});

test('a difference is found exactly where results are not alike', async () => {
  const result = fc.record({
    rows: fc.array(fc.array(fc.nat(1), { maxLength: 1 }), { maxLength: 2 }),
  });
  const agrees = (a, b) => (differenceOf(a, b) === undefined) === isAlike(a, b);
  await fc.assert(fc.property(result, result, agrees), { seed: 1 });
  expect(differenceOf({ a: [1, 2] }, { a: [1, 3] })).toBe('result.a[1] is 2, but should be 3.');
  expect(differenceOf([1], [1, 3])).toBe('The result has 1 entry, but should have 2.');
});

test('a course throws the errors that the kit catches', async () => {
  const figures = `import { Undrawable } from 'kmeans-kit';
    export const figures = [{ id: 'a', title: 'A', draw: () => new Undrawable() }];`;
  const { lessons } = await loadCourse(courseFolder({ 'lessons/spread/figures.ts': figures }));
  expect((await lessons[0].figures()).figures[0].draw()).toBeInstanceOf(Undrawable);
});

test('the generators that only authors use stay out of the built commands', () => {
  const holders = builtScripts().filter((name) =>
    readFileSync(`dist/${name}`, 'utf8').includes('emailAddress'),
  );
  expect(holders).toEqual([]);
  expect(fc).toHaveProperty('emailAddress');
});

test.each([
  [
    'a mistake that is none',
    `mistakes: [{ name: 'x', edit: ['a - b', 'b - a'] }]`,
    /"x" is not caught/,
  ],
  [
    'two mistakes that behave alike',
    `mistakes: [{ name: 'x', edit: ['a - b', '0'] }, { name: 'y', edit: ['a - b', 'a - a'] }]`,
    /"x" is caught by median, but not named/,
  ],
  [
    'a mistake that never ends',
    `mistakes: [{ name: 'x', edit: ['a - b', '0'] }, { name: 'y', edit: ['return', 'while (sorted.length > 2); return'] }]`,
    /"y" does not end/,
  ],
  [
    'a judge that takes anything',
    'judge() {}',
    /always returning 0 or an empty result passes median/,
  ],
  [
    'a judge that takes nothing',
    `judge: () => ({ message: 'No.' })`,
    /the solution fails median\. median\(.*No\. \(seed 1 and 1 more/,
  ],
])('prove finds %s', async (_, options, fault) => {
  const grader = graderWith(`${INPUTS}, ${options}`);
  const { holds, text } = await proveIn(courseFolder({ 'graders/spread.ts': grader }));
  expect(text).toMatch(fault);
  expect(holds).toBe(false);
});

test.each([
  ['a stub that is solved', { 'starter/spread.ts': solution }, /starter.spread.ts passes median/],
  [
    'a stub that does not load',
    { 'starter/spread.ts': `import './gone.ts';${stub}` },
    /starter.spread.ts: .*gone/,
  ],
  [
    'a solution that changes its argument',
    { 'solutions/spread.ts': inPlace },
    /the solution fails median-arguments/,
  ],
  [
    'a hidden mistake that is none',
    {
      'hidden/spread.ts': graderWith(
        `${INPUTS}, mistakes: [{ name: 'x', edit: ['a - b', 'b - a'] }]`,
      ),
    },
    /"x" is not caught/,
  ],
])('prove finds %s', async (_, changes, fault) => {
  const { holds, text } = await proveIn(courseFolder(changes));
  expect(text).toMatch(fault);
  expect(holds).toBe(false);
});
