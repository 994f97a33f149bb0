import { resolve } from 'node:path';
import * as fc from 'fast-check';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { kitPlugins } from '../../src/bundle/plugins';
import { folderOf } from '../../src/course/course';
import { grade } from '../../src/course/grade';
import { seededRandom } from '../../src/grading/calls/random';
import { builtIn } from '../../src/kmeans/course';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { nodeSubmission } from '../../src/sandbox/node/submission';
import { solutions, stubs } from '../support';
import { BASE, graderOf, useSite } from './site';

/** Set it to try every way of writing every known mistake, and not one a lesson. */
const everyMistake = Boolean(process.env.KMEANS_KIT_EVERY_MISTAKE);

/** Each engine sorts in its own way, which changes how these fail and what they are called. */
const ENGINE_DEPENDENT = /(sort|uneven)-shuffle/;
const verdictsOf = ({ checks }) => checks.map(({ id, status, score }) => ({ id, status, score }));

/** Engines also differ in the last digit of a logarithm. */
const rounded = (report) =>
  JSON.parse(JSON.stringify(report), (_, x) => (typeof x === 'number' ? +x.toPrecision(10) : x));

const site = useSite();

/** A function that holds the browser's whole report on a folder to the command line's. */
async function comparer(onTestFinished) {
  site.publish(BASE, { lessons: builtIn.lessons.map(({ id }) => id) });
  const inBrowser = await graderOf(site);
  const sandbox = processSandbox();
  onTestFinished(() => sandbox.close());
  return async (files, id, label) => {
    const submission = nodeSubmission(builtIn, new Map(Object.entries(files)), sandbox);
    const [ours, { lessons }] = await Promise.all([
      inBrowser(files, id),
      grade(submission, builtIn, { lessons: [id] }),
    ]);
    const view = ENGINE_DEPENDENT.test(label) ? verdictsOf : rounded;
    expect.soft(view(ours), label).toEqual(view(lessons[0]));
    return ours;
  };
}

/** Known mistakes are closures in a grader, so the grader becomes a helper file of the student's. */
async function graderAsFile(lesson) {
  // It only needs to load there, not to draw inputs.
  const anything = `const any = new Proxy(() => {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : any), apply: () => any });
    export { ${Object.keys(fc).map((name) => `any as ${name}`)} };`;
  const withoutFastCheck = {
    name: 'without-fast-check',
    resolveId: (id) => (id === 'fast-check' ? '\0anything' : null),
    load: (id) => (id === '\0anything' ? anything : null),
  };
  const input = resolve('graders', folderOf(lesson), 'index.ts');
  const build = await rolldown({ input, plugins: [withoutFastCheck, ...kitPlugins()] });
  return (await build.generate({ format: 'esm', minify: true })).output[0].code;
}

test('the solutions and the stubs get the same reports', async ({ onTestFinished }) => {
  const compare = await comparer(onTestFinished);
  for (const { id } of builtIn.lessons) {
    const solved = await compare(solutions, id, `solved ${id}`);
    const unwritten = await compare(stubs, id, `unwritten ${id}`);
    expect(new Set(solved.checks.map(({ status }) => status))).toEqual(new Set(['passed']));
    expect(new Set(unwritten.checks.map(({ status }) => status))).toEqual(new Set(['todo']));
  }
});

test(
  'known mistakes get the same reports',
  { timeout: everyMistake ? 0 : undefined },
  async ({ onTestFinished, annotate }) => {
    const compare = await comparer(onTestFinished);
    const random = seededRandom(1);
    let tried = 0;
    for (const lesson of builtIn.lessons) {
      const all = (await lesson.grader()).flatMap(({ name, mistakes }, t) =>
        mistakes.flatMap(({ id, implementations }, m) =>
          implementations.map((_, i) => ({
            name,
            label: `${name}: ${id} #${i}`,
            code: `waysOf(grader[${t}].mistakes[${m}], '${name}')[${i}]`,
          })),
        ),
      );
      const helpers = { ...solutions, 'grader.js': await graderAsFile(lesson) };
      for (const { name, label, code } of everyMistake
        ? all
        : all.splice(random() * all.length, 1)) {
        const file = `${lesson.id}.ts`;
        const own = `import grader from './grader';
        const waysOf = ({ implementations = [], edit = [] }, name) =>
          [...implementations, ...edit.map((copy) => copy[name])];
        export const ${name} = ${code};
        export * from './right';`;
        const report = await compare(
          { ...helpers, 'right.ts': solutions[file], [file]: own },
          lesson.id,
          label,
        );
        const isCaught = (check) =>
          ENGINE_DEPENDENT.test(label) ? check.status === 'failed' : check.mistake;
        const ofFunction = report.checks.filter((check) => check.function === name);
        expect
          .soft(ofFunction.some(isCaught), `${label} is caught: ${ofFunction[0].message}`)
          .toBe(true);
        tried++;
      }
    }
    await annotate(`${tried} mistaken functions were compared`);
  },
);

const WARM_UP = (body: string) => `export function mean(values) {\n${body}\n}
  export const column = (points, j) => points.map((point) => point[j]);`;
const RIGHT = 'return values.reduce((a, b) => a + b) / values.length;';

test('a shuffle by sorting fails with the browser’s own sort', async () => {
  const grade = await graderOf(site);
  const shuffling = `export const randomCentroids = (points, k, random) =>
    points.map((point) => [...point]).sort(() => random() - 0.5).slice(0, k);`;
  const { checks } = await grade({ 'seeding.ts': shuffling }, 'seeding');
  expect(checks.find(({ id }) => id === 'random-fair').status).toBe('failed');
});

test('code that misbehaves gets the same reports', async ({ onTestFinished }) => {
  const compare = await comparer(onTestFinished);
  const bodies = {
    'a syntax error': ['return (;', 'error'],
    'a throw': ['\n\nvalues.missing.length;', 'error'],
    'a log': ['console.log(values, { a: 1 }); return 0;', 'failed'],
    'a loop that is endless on some inputs': [
      `console.log('in'); while (values.length === 3); ${RIGHT}`,
      'timeout',
    ],
    'an endless loop that catches': ['for (;;) try { while (true) {} } catch {}', 'timeout'],
    'an endless recursion': ['(function again() { again(); })();', 'error'],
    'a recursion that branches': ['const f = (n) => n && f(n - 1) + f(n - 1); f(99);', 'timeout'],
    'an iterator helper': ['Iterator.from({ next: () => ({}) }).drop(Infinity).next();', 'timeout'],
    'a huge resizable buffer': ['new ArrayBuffer(0, { maxByteLength: 1e9 }).resize(1e9);', 'error'],
    'the clock': [
      'return Date.now() + +new Date() + Temporal.Now.instant().epochMilliseconds;',
      'failed',
    ],
    'the globals': [
      'throw Object.getOwnPropertyNames(globalThis).filter((name) => /^[A-Z]/.test(name) && !/^(TEMPORARY|PERSISTENT)$/.test(name)).sort().join("").length;',
      'error',
    ],
    'a huge buffer': ['new Float64Array(1e8);', 'error'],
    'a patched built-in': [`Array.prototype.map = () => []; ${RIGHT}`, 'passed'],
    'Math.random': ['return Math.random();', 'failed'],
    'a timer': ['setTimeout(() => {});', 'error'],
    'code from text': ['return (() => {}).constructor("return 1")();', 'error'],
    'instanceof Function': [`if (!(mean instanceof Function)) return 0; ${RIGHT}`, 'passed'],
    structuredClone: [`values = structuredClone(values); ${RIGHT}`, 'passed'],
  };
  for (const [label, [body, status]] of Object.entries(bodies)) {
    const { checks } = await compare({ 'warmup.ts': WARM_UP(body) }, 'warmup', label);
    const first = checks.find((check) => check.status !== 'passed')?.status ?? 'passed';
    expect.soft(first, label).toBe(status);
  }
  const helper = { 'my helpers.ts': '\nexport const fail = () => null.x;' };
  const user = `import { fail } from './my helpers';\n${WARM_UP('fail();')}`;
  await compare({ ...helper, 'warmup.ts': user }, 'warmup', 'a file name with a space');
});
