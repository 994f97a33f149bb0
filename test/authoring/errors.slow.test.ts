import { expect, test } from 'vitest';
import { CourseError } from '../../src/course/course-error';
import { courseFolder, graderWith, INPUTS, proveIn, solution, stub } from './support';

const grader = (options: string) => ({ 'graders/spread.ts': graderWith(options) });
const plus = (options: string) => grader(`${INPUTS}, ${options}`);
const edit = (pair: string) => plus(`mistakes: [{ name: 'slip', edit: ${pair} }]`);
const teaching = (name: string, value: string) => ({
  [`lessons/spread/${name}.ts`]: `export const ${name} = ${value};`,
});
const long = (parts: string) =>
  grader(`returns: 'number', checks: [check({ id: 'a', title: 'b', points: 1, ${parts} })]`);
const CALL = `given: [cases(2, fc.nat())], call: (n) => ({ fn: 'median', args: [[n]] })`;
const QUESTION = `{ prompt: 'p', options: [{ text: 't', explanation: 'e' }] }`;

test.each([
  [
    'a missing solution',
    { 'solutions/spread.ts': undefined },
    /solutions.spread.ts is missing.*Add it/,
  ],
  ['a missing stub', { 'starter/spread.ts': undefined }, /starter.spread.ts is missing/],
  ['a missing grader', { 'graders/spread.ts': undefined }, /starter.spread.ts has no grader/],
  [
    'a repeated lesson',
    { 'graders/02-spread.ts': graderWith(INPUTS) },
    /spread.ts: the id "spread" is taken/,
  ],
  ['a misspelt folder', { 'lessons/01-sprad/README.md': '# A' }, /01-sprad: there is no lesson/],
  ['a hidden file of no lesson', { 'hidden/sprad.ts': '//' }, /sprad.ts: there is no lesson/],
  ['broken JSON', { 'course.json': '{ "title": "a", }' }, /course.json: this is not JSON/],
  [
    'an unknown setting',
    { 'course.json': '{ "extend": "kmeans" }' },
    /course.json: "extend" is no setting/,
  ],
  ['a setting of the wrong type', { 'course.json': '{ "drop": "iris" }' }, /"drop" must be a list/],
  ['a newer course', { 'course.json': '{ "formatVersion": 2 }' }, /Update the kit/],
  [
    'an unknown parent',
    { 'course.json': '{ "extends": "k-means" }' },
    /course.json: "extends" must be "kmeans"/,
  ],
  ['a circle', { 'course.json': '{ "extends": "." }' }, /course.json: "extends" must be/],
  [
    'dropping no lesson',
    { 'course.json': '{ "drop": ["iris"] }' },
    /course.json: there is no lesson "iris"/,
  ],
  ['syntax in a grader', grader('points: ,'), /graders.spread.ts:4/],
  ['syntax beside an edit', plus(`edit: [, points: }`), /graders.spread.ts:4/],
  ['syntax in a solution', { 'solutions/spread.ts': `${solution}}` }, /solutions.spread.ts:6/],
  ['syntax in a stub', { 'starter/spread.ts': `${stub}}` }, /starter.spread.ts:12/],
  [
    'an import of nothing',
    { 'graders/spread.ts': `import 'nowhere';${graderWith(INPUTS)}` },
    /'nowhere' in .*graders.spread.ts/,
  ],
  [
    'a solution without the function',
    { 'solutions/spread.ts': 'export const a = 1;' },
    /"median" is not exported by .*solutions.spread.ts/,
  ],
  [
    'a stub without the function',
    { 'starter/spread.ts': 'export {};' },
    /starter.spread.ts has no stub for `median`/,
  ],
  [
    'no default export',
    { 'graders/spread.ts': 'export {};' },
    /"default" is not exported by .*graders.spread.ts/,
  ],
  [
    'no exercise',
    { 'graders/spread.ts': 'export default 3;' },
    /graders.spread.ts: export an `exercise/,
  ],
  [
    'a grader that throws',
    plus('points: nothing'),
    /graders.spread.ts:4: while loading, it threw ReferenceError/,
  ],
  [
    'a wrong use of fast-check',
    grader('inputs: [fc.integer({ min: 2, max: 1 })]'),
    /graders.spread.ts:4: while loading/,
  ],
  ['a misspelt option', plus('point: 3'), /graders.spread.ts: .*Did you mean `points`/],
  ['hiding in the open', plus('hidden: true'), /move it to hidden.spread.ts/],
  ['half a point', plus('points: 2.5'), /graders.spread.ts: the points .* whole number/],
  ['values as inputs', grader('inputs: [[1, 2]]'), /graders.spread.ts: `inputs` takes generators/],
  ['inputs without brackets', grader('inputs: fc.array(fc.nat())'), /it takes 1 argument/],
  ['examples without brackets', plus('examples: [[1, 2]]'), /median\(1, 2\): it takes 1 argument/],
  [
    'inputs that cannot be sent',
    grader('inputs: [fc.constant([NaN])]'),
    /median\(\[NaN\]\): keep `inputs`/,
  ],
  [
    'inputs that give NaN',
    grader('inputs: [fc.array(fc.nat())]'),
    /median\(\[\]\): the solution fails.*narrow `inputs`/,
  ],
  [
    'inputs that throw',
    grader('inputs: [fc.nat()]'),
    /graders.spread.ts: median\(\d+\): the solution throws/,
  ],
  [
    'a repeated id',
    { 'hidden/spread.ts': graderWith(`${INPUTS}, id: 'median'`) },
    /hidden.spread.ts: two checks .* "median"/,
  ],
  [
    'hiding checks on a stepping stone',
    { ...plus('steppingStone: true'), 'hidden/spread.ts': graderWith(INPUTS) },
    /hidden.spread.ts: students may skip/,
  ],
  [
    'a grader that imports hidden code',
    {
      'graders/spread.ts': `export { default } from '../hidden/spread.ts';`,
      'hidden/spread.ts': graderWith(INPUTS),
    },
    /graders.spread.ts imports from hidden/,
  ],
  [
    'an edit that matches nothing',
    edit(`['absent', 'x']`),
    /graders.spread.ts:4: the edit "absent" matches nothing/,
  ],
  ['an edit that matches twice', edit(`['middle', 'x']`), /matches 3 places.*Make it longer/],
  ['an edit that breaks the code', edit(`['a - b', '(']`), /graders.spread.ts:4: .*not valid code/],
  [
    'an edit that is worked out',
    edit(`['a - b', 'a' + 'b']`),
    /graders.spread.ts:4: write the edit out/,
  ],
  [
    'a mistake with no code',
    plus(`mistakes: [{ name: 'slip' }]`),
    /graders.spread.ts: the mistake "slip" needs/,
  ],
  [
    'a judge that throws',
    plus('judge: (result) => result.a.b'),
    /graders.spread.ts: the judge of "median" threw TypeError/,
  ],
  [
    'a judge that says yes',
    plus('judge: () => true'),
    /graders.spread.ts: the judge of "median" returned true/,
  ],
  ['a check with no judge', long(CALL), /graders.spread.ts: a check of `median` needs `judge`/],
  [
    'a check with no inputs',
    long('given: [], call() {}, judge() {}'),
    /the check "a" needs inputs/,
  ],
  [
    'hints for no function',
    teaching('hints', `{ mean: ['a'] }`),
    /hints.ts: `hints.mean` must be a function of the stub: median/,
  ],
  [
    'a hint that is no list',
    teaching('hints', `{ median: 'a' }`),
    /hints.ts: `hints.median` must be a list/,
  ],
  [
    'hints under another name',
    { 'lessons/spread/hints.ts': 'export default {};' },
    /"hints" is not exported by .*hints.ts/,
  ],
  ['hints that throw', teaching('hints', 'nothing'), /hints.ts:1: while loading/],
  ['half a quiz', teaching('quiz', '{}'), /quiz.ts: `quiz.prediction` is missing/],
  [
    'a question with no answer',
    teaching('quiz', `{ prediction: ${QUESTION}, review: [] }`),
    /quiz.ts: `quiz.prediction.options` must have exactly one/,
  ],
  [
    'a figure that draws nothing',
    teaching('figures', `[{ id: 'a', title: 'b' }]`),
    /figures.ts: `figures\[0\].draw` is missing/,
  ],
])('%s is the author’s error', async (_, changes, message) => {
  const error = await proveIn(courseFolder(changes), 1).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CourseError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toMatch(/^\s+at /m);
  if (process.env.SHOW) process.stderr.write(`${error.message}\n`);
});
