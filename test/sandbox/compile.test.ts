import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/sandbox/compile';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { targetOf } from '../../src/sandbox/resolve';
import { gradeFiles, solutions, submit, temporaryFolder } from '../support';

async function valueOf(files) {
  const session = await submit(files).open('main', []);
  if (session.kind !== 'loaded') return session;
  return (await session.run({ fn: 'f', returns: 'number', calls: ['[]'], cpuMs: 1000 }))[0].value;
}

describe('what a student may write', () => {
  const two = 'export const two = 2;';
  const using = (path) => `import { two } from '${path}'; export const f = () => two;`;
  test.each([
    ['no extension', { 'main.ts': using('./a'), 'a.ts': two }],
    ['.js for a .ts file', { 'main.ts': using('./a.js'), 'a.ts': two, 'a.js': 'stale' }],
    ['.ts', { 'main.ts': using('./a.ts'), 'a.ts': two }],
    ['another case', { 'Main.ts': using('./Helpers'), 'helpers.ts': two }],
    [
      'a subfolder',
      { 'main.ts': using('./lib'), 'lib/index.ts': `export * from '../a';`, 'a.ts': two },
    ],
    ['CommonJS', { 'main.js': 'module.exports = { f: () => 2 };' }],
    [
      'a type without `type`',
      { 'main.ts': `import { Point } from './types'; export const f = (p?: Point) => 2;` },
    ],
    ['a cycle', { 'main.ts': using('./a'), 'a.ts': `import './main'; ${two}` }],
    ['an enum', { 'main.ts': 'enum E { A = 1, B } export const f = () => E.B;' }],
    ['a const enum', { 'main.ts': 'const enum E { A = 2 } export const f = () => E.A;' }],
    [
      'parameter properties',
      {
        'main.ts':
          'class A { #y = 1; constructor(private x: number) {} get z() { return this.x + this.#y; } } export const f = () => new A(1).z;',
      },
    ],
    [
      'ES2023',
      {
        'main.ts':
          'export const f = () => [3, 2].toSorted().findLast((x) => x < 3) satisfies unknown;',
      },
    ],
    [
      'Object.groupBy',
      { 'main.ts': 'export const f = () => Object.groupBy([5, 2], (_, i) => i)[1][0];' },
    ],
    [
      'Map.groupBy',
      { 'main.ts': 'export const f = () => Map.groupBy([1, 2, 3], (x) => x % 2).get(1).length;' },
    ],
    ['a namespace in a comment', { 'main.ts': '/*\nnamespace A {\n*/ export const f = () => 2;' }],
    [
      'variables named as CommonJS does',
      { 'main.ts': 'const module = 2; export const f = () => module;' },
    ],
    [
      'a helper file of 40,000 declarations',
      {
        'main.ts': using('./a'),
        'a.ts': two + Array.from({ length: 40_000 }, (_, i) => `let a${i};`).join(''),
      },
    ],
    ['a comment at the very end', { 'main.ts': 'export const f = () => 2; // done' }],
  ])('%s', async (_, files) => expect(await valueOf(files)).toBe(2));
});

test.each([
  ['\nexport function f( {', /^a.ts:2: Syntax error/],
  ['let a;\r\n\r\nlet a;', /^a.ts:3: Syntax error: .*already been declared/],
  ['function f() {}\nfunction f() {}', /^a.ts:2: Syntax error: .*already been declared/],
  [`import { a } from './b';\nlet a = a;`, /^a.ts:2: Syntax error: .*already been declared/],
  ['\nnamespace A { export const b = 1; }', /^a.ts:2: `namespace`/],
  ['class A {\n accessor b = 1;\n}', /^a.ts:2: `accessor`/],
  ['\nconst a = await f();', /^a.ts:2: Top-level `await`/],
  ['\nconsole.log(import.meta.url);', /^a.ts:2: `import.meta`/],
  [
    'export function f() {}\nexport function g() {\n{\n}\nexport function h() {}\n',
    /^a.ts:2: .*} missing/,
  ],
  ['export function f() {\n  }\n}\n', /^a.ts:3: .*} too many/],
  ['\nx = a − b;', /^a.ts:2: .*sign from print/],
  ['\nx = -a ** 2;', /^a.ts:2: .*-\(x \*\* 2\)/],
  ['\n# a note', /^a.ts:2: .*starts with \/\//],
  ['\nx = (1; // it’s odd', /^a.ts:2: Syntax error: Unexpected/],
  ['a.map((b, i) => {\n  return b.map((c) => {\n    return c + ;\n  });\n});\n', /^a.ts:3: Syntax/],
  ['a.map((b: number): number => {\n\n  f(b;\n});\n', /^a.ts:3: Syntax/],
  ['<<<<<<< HEAD', /merge conflict/],
  [`x = ${'['.repeat(50_000)}`, /nested too deeply/],
  [' '.repeat(500_001), /over the limit of 500,000/],
])('an error names its line and cause: %#', (text, message) => {
  expect(compile('a.ts', text).message).toMatch(message);
});

test.each([
  `x = ${'f<(a = '.repeat(60)}1${')'.repeat(60)}; y = ${'(a = '.repeat(60)}1${')'.repeat(60)}`,
  `x = ${'(a='.repeat(30)}1${')=>1'.repeat(30)}`,
])('nesting that makes the compiler backtrack is stopped with no clock: %#', (text) => {
  expect(compile('a.ts', text).message).toMatch(/nested too deeply/);
});

test('a long file of comparisons, each a wrong guess at a type argument, is not refused', () => {
  expect(compile('a.ts', 'if (a < b + 1) c(a < b);\n'.repeat(5000)).kind).toBe('compiled');
});

test('any damage to a file gives code or a message, never a crash', async () => {
  const text = solutions['lloyd.ts'];
  const damage = fc.tuple(fc.nat(text.length), fc.nat(30), fc.string({ maxLength: 5 }));
  await fc.assert(
    fc.property(damage, ([at, cut, insert]) => {
      const compiled = compile('a.ts', text.slice(0, at) + insert + text.slice(at + cut));
      if (compiled.kind === 'unreadable') expect(compiled.message).toMatch(/^a\.ts:\d+: /);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('no import resolves to a path outside the folder', async () => {
  const path = fc
    .array(fc.constantFrom('.', '..', 'a', 'b.ts', ''))
    .map((parts) => parts.join('/'));
  await fc.assert(
    fc.property(
      path,
      (specifier) => !/^\/|(^|\/)\.\.(\/|$)/.test(targetOf('a/b.ts', specifier) ?? ''),
    ),
    { seed: 1 },
  );
});

test.each([
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Latin-1', (text) => Buffer.from(`// café\n${text}`, 'latin1')],
])('a file saved with %s gets full marks', async (_, save) => {
  const files = readFolder(temporaryFolder({ 'lloyd.ts': save(solutions['lloyd.ts']) }));
  const { score, maxScore } = await gradeFiles(Object.fromEntries(files), 'lloyd');
  expect(score).toBe(maxScore);
});
