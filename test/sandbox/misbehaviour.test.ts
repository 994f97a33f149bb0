import { describe, expect, test } from 'vitest';
import { firstProblem } from '../../src/grading/report';
import { gradeFiles, solutions, submit, withPrelude } from '../support';

const lloydWith = (text) => gradeFiles({ 'lloyd.ts': text }, 'lloyd');
const failing = ({ checks }) => [
  ...new Set(checks.filter(({ status }) => status !== 'passed').map((check) => check.function)),
];

describe('a function that misbehaves costs only its own checks', () => {
  test.each([
    ['an endless loop', 'while (true);', /ran out of time/],
    ['an endless loop that logs', 'for (;;) console.log(points);', /ran out of time/],
    ['an endless regular expression', `/(a+)+$/.test('a'.repeat(99) + '!');`, /ran out of time/],
    ['deep recursion', 'const f = (n) => f(n + 1) + 1; f(0);', /too deep at lloyd.ts:\d+/],
    ['a growing heap', 'const all = []; for (;;) all.push(new Array(1e6).fill(0.5));', /ran out/],
    ['one huge array', 'new Array(2e8).fill(0);', /ran out/],
    ['typed arrays', 'const all = []; for (;;) all.push(new Float64Array(1e7));', /of memory/],
    [
      'copies of one',
      'const all = [new Uint8Array(1e7)]; for (;;) all.push(all[0].slice());',
      /ran out/,
    ],
    ['process.exit', 'process.exit(0);', /`process` is not available at lloyd.ts:\d+/],
    ['require', `require('fs');`, /imports 'fs', but/],
    ['eval', `eval('1');`, /EvalError/],
    ['a thrown string', `throw 'oops';`, /oops/],
    ['a thrown trap', 'throw new Proxy({}, { getPrototypeOf() { throw 1; } });', /Error/],
    ['no result', 'return;', /undefined.*`return`/],
    ['the wrong shape', 'return [1, 2];', /The result is \[1, 2\], but should be/],
    ['a huge result', 'return { centroids: new Array(1e9) };', /far larger/],
    ['a circular result', 'const a = []; a.push(a); return a;', /should be/],
    ['a promise', `return Promise.reject(new Error('late'));`, /take out `async`/],
    ['a getter that hangs', 'return { get centroids() { for (;;); } };', /ran out of time/],
    [
      'patched built-ins',
      'Array.prototype.map = JSON.stringify = Object.keys = null;',
      /TypeError/,
    ],
  ])('%s', async (_, code, message) => {
    const report = await lloydWith(withPrelude('lloyd', 'lloyd', code));
    expect(failing(report)).toEqual(['lloyd']);
    expect(firstProblem(report).message).toMatch(message);
  });
});

describe('code that is merely unusual passes', () => {
  test.each([
    ['a console flood', 'for (let i = 0; i < 2000; i++) console.log(points, i);'],
    [
      'many short-lived typed arrays',
      'if (!globalThis.once) for (let i = 0; i < 100; i++) globalThis.once = new Float64Array(5e5).length;',
    ],
    ['an added built-in', 'Array.prototype.sum = () => 0; Object.prototype.toJSON = () => 0;'],
    ['structuredClone', 'points = structuredClone(points);'],
    ['console.table and timing', `console.time('a'); console.table(points); performance.now();`],
    ['a stray promise', 'Promise.reject(1); Promise.resolve().then(() => { for (;;); });'],
    ['a change that is undone', 'points.reverse(); points.reverse();'],
  ])('%s', async (_, code) => {
    expect(failing(await lloydWith(withPrelude('lloyd', 'lloyd', code)))).toEqual([]);
  });
});

describe('a file that cannot load says why, and earns nothing', () => {
  test.each([
    ['for (;;);', /did not finish loading. It ran out of time/],
    ['\n\nnull.x;', /TypeError at lloyd.ts:3/],
    [`import fs from 'node:fs'; fs.x;`, /imports 'node:fs', but/],
    [`export * from '../solutions/lloyd';`, /only files of its own folder/],
    [`export * from './helper';`, /no such file/],
    [' \n', /lloyd.ts is empty/],
  ])('%s', async (text, message) => {
    const report = await lloydWith(text);
    expect(report.score).toBe(0);
    expect(report.checks[0].message).toMatch(message);
  });

  test('a missing file, with a near name', async () => {
    const report = await gradeFiles({ 'loyd.ts': solutions['lloyd.ts'] }, 'lloyd');
    expect(report.checks[0].message).toMatch(/lloyd.ts is missing. There is a loyd.ts/);
  });
});

test('the failing call’s log is shown, capped', async () => {
  const code = `for (let i = 0; i < 50; i++) console.log('a is', a); return -1;`;
  const { logs, counterexample } = firstProblem(
    await lloydWith(withPrelude('lloyd', 'squaredDistance', code)),
  );
  expect(logs[0]).toBe(`a is [${counterexample.data.args[0].join(', ')}]`);
  expect(logs).toHaveLength(21);
  expect(logs.at(-1)).toBe('… and 30 more lines');
});

test('student code reaches nothing of the host', async () => {
  const session = await submit({
    'probe.ts': `
      const escape = (value) => { try { return typeof value.constructor.constructor('return process')(); } catch { return 'no'; } };
      export function probe(random) {
        Error.prepareStackTrace = (_, frames) => frames.flatMap((frame) => [frame.getThis(), frame.getFunction()]);
        const reachable = [globalThis, random, console.log, require, module, Float64Array, ...new Error().stack].filter(Boolean);
        const foreign = reachable.filter((value) => value !== globalThis && !(value instanceof Object));
        return [...new Set(reachable.map(escape)), String(foreign.length), typeof WebAssembly, typeof SharedArrayBuffer];
      }`,
  }).open('probe', []);
  const [outcome] = await session.run({
    fn: 'probe',
    returns: ['string'],
    calls: ['[{"$seed":1}]'],
    cpuMs: 1000,
  });
  expect(outcome.value).toEqual(['no', '0', 'undefined', 'undefined']);
});

test('patching built-ins cannot hide a changed argument', async () => {
  const code =
    'if (a.length) { Object.keys = () => []; Array.isArray = () => false; Object.is = () => true; } a = a.splice(0);';
  const { checks } = await lloydWith(withPrelude('lloyd', 'squaredDistance', code));
  expect(checks.find(({ id }) => id === 'squared-distance-arguments').mistake.id).toBe(
    'changes-argument',
  );
});
