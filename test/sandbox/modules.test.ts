import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/kmeans/course';
import { compile } from '../../src/sandbox/compile';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { submissionOf } from '../../src/sandbox/submission';
import { gradeFiles, solutions, submit, temporaryFolder } from '../support';

const SETS = Number(process.env.KMEANS_KIT_MODULE_SETS ?? 60);
const FILES = 4;

const DEFAULTS = [
  (i) => `export default ${i} + 40`,
  (i) => `export default (${i}, 'brackets')`,
  (i) => `export default function () { return ${i} }`,
  (i) => `export default function* (a = ${i}) { yield a }`,
  (i) => `export default function named() { return ${i} }`,
  () => 'export default class {}',
  (i) => `export { c${i} as default }`,
];

/** What every module exports, so that any other may import it. */
const declarations = (i) => [
  `export const c${i} = ${i}, d${i} = c${i} + 10`,
  `export let v${i} = 0`,
  `export var w${i} = 'var'`,
  `export function bump${i}() { return [++v${i}, typeof this] }`,
  `export class K${i} { static of = ${i} }`,
  `export const { p${i}, q: [q${i} = 3, ...r${i}] } = { p${i}: 1, q: [undefined, 4] }`,
  `export { v${i} as same${i}, v${i} as 'odd name' }`,
];

/** Ways for module `i` to use module `j`. `x` is a name of its own. */
const USES = [
  (j) => [`import './m${j}.mjs'`],
  (j) => [`export * from './m${j}.mjs'`],
  (j, x) => [`export * as ${x} from './m${j}.mjs'`],
  (j, x) => [`export { v${j} as ${x}, default as ${x}d } from './m${j}.mjs'`],
  (j, x) => [`import { v${j} as ${x} } from './m${j}.mjs'`, `export { ${x} }`],
  (j, x) => [`import ${x} from './m${j}.mjs'`, `see(() => ${x})`],
  (j, x) => [`import { 'odd name' as ${x} } from './m${j}.mjs'`, `see(() => ({ ${x} }).${x})`],
  (j, x) => [`import { K${j} as ${x} } from './m${j}.mjs'`, `see(() => new ${x} instanceof ${x})`],
  (j, x) => [
    `import { w${j} as ${x} } from './m${j}.mjs'`,
    `see(() => { ${x} = 1 })`,
    `see(() => ${x})`,
  ],
  (j, x) => [
    `import { d${j} as ${x} } from './m${j}.mjs'`,
    `see((${x} = 5) => ${x})`,
    `see(() => typeof ${x})`,
  ],
  (j, x) => [
    `import { r${j} as ${x} } from './m${j}.mjs'`,
    `see(() => { { let ${x} = 1; ${x}++ } try { throw 2 } catch (${x}) { log.push(${x}) } return ${x} })`,
  ],
  (j, x) => [
    `import { bump${j} as ${x}, same${j} as ${x}v } from './m${j}.mjs'`,
    `see(() => { const before = ${x}v\n ${x}()\n return [before, ${x}\`\`, ${x}v] })`,
  ],
  (j, x) => [
    `import * as ${x} from './m${j}.mjs'`,
    `see(() => Object.getOwnPropertyNames(${x}))`,
    `see(() => Object.getOwnPropertyNames(${x}).map((name) => shown(() => ${x}[name])))`,
  ],
  (j, x) => [
    `import { c${j} as ${x} } from './m${j}.mjs'`,
    `export function early${x}() { return ${x} }`,
    `see(early${x})`,
  ],
];

const OWN = ['const exports = 1', 'var module = 2', 'function require() {}', 'see(() => this)'];

const anyModule = (i) =>
  fc
    .tuple(
      fc.constantFrom(...DEFAULTS),
      fc.array(fc.tuple(fc.constantFrom(...USES), fc.nat(FILES - 1)), {
        minLength: 2,
        maxLength: 6,
      }),
      fc.subarray(OWN),
    )
    .map(([defaultOf, uses, own]) => [
      ...declarations(i),
      defaultOf(i),
      ...own,
      `log.push('m${i} runs')`,
      ...uses.flatMap(([use, j], n) => use(j, `x${i}${n}`)),
    ])
    .chain((lines) => fc.shuffledSubarray(lines, { minLength: lines.length }))
    .map((lines) => lines.join('\n'));

const PRELUDE = `globalThis.log = [];
globalThis.shown = (read) => {
  try {
    const value = read();
    if (value?.[Symbol.toStringTag] === 'Module') return 'a module';
    return typeof value === 'function' ? 'a function' : value ?? String(value);
  } catch (error) {
    return error.name;
  }
};
globalThis.see = (read) => void log.push(shown(read));`;

const MAIN = `import './prelude.mjs';
import * as first from './m0.mjs';
for (const name of Object.keys(first)) see(() => [name, shown(() => first[name])]);
const seen = JSON.stringify(log);
export const f = () => seen;`;

test('sets of modules do in the sandbox what they do in Node', async () => {
  const anySet = fc.tuple(...Array.from({ length: FILES }, (_, i) => anyModule(i)));
  const sets = (await fc.sample(anySet, { seed: 1, numRuns: SETS })).map((texts) => [
    ['main.mjs', MAIN],
    ['prelude.mjs', PRELUDE],
    ...texts.map((text, i) => [`m${i}.mjs`, text]),
  ]);
  const files = sets.flatMap((set, n) => set.map(([name, text]) => [`${n}/${name}`, text]));
  const all = `for (let n = 0; n < ${SETS}; n++) console.log((await import(\`./\${n}/main.mjs\`)).f());`;
  const cwd = temporaryFolder({ ...Object.fromEntries(files), 'all.mjs': all });
  const inNode = execFileSync(process.execPath, ['all.mjs'], { cwd, maxBuffer: 2 ** 28 });
  const expected = inNode.toString().trim().split('\n');
  expect(expected.join()).toMatch(/ReferenceError/);

  using sandbox = processSandbox();
  for (const [n, set] of sets.entries()) {
    const session = await submissionOf(builtIn, new Map(set), sandbox, compile).open('main', []);
    expect(session, set.join('\n')).toMatchObject({ kind: 'loaded' });
    const [{ value }] = await session.run({
      fn: 'f',
      returns: 'string',
      calls: ['[]'],
      cpuMs: 1000,
    });
    expect(JSON.parse(value), set.join('\n')).toEqual(JSON.parse(expected[n]));
  }
});

test.each([
  [
    'several names in one export',
    'lloyd',
    (text) => `export const A = 1, STEPS = 300;\n${text.replace('= 300', '= STEPS')}`,
  ],
  ['a variable named exports', 'lloyd', (text) => `const exports = [];\n${text}\nexports.push(1);`],
  [
    'an import below its use',
    'inertia',
    (text) => `const far = squaredDistance;\n${text.replaceAll('squaredDistance(', 'far(')}`,
  ],
  [
    'a type that is exported again',
    'inertia',
    (text) => `export { Point } from './types';\n${text}`,
  ],
])('%s gets full marks', async (_, lesson, edit) => {
  const file = `${lesson}.ts`;
  const report = await gradeFiles({ ...solutions, [file]: edit(solutions[file]) }, lesson);
  expect([report.score, report.standIns]).toEqual([report.maxScore, []]);
});

test('CommonJS and modules import each other, beside a stand-in too', async () => {
  const files = {
    'lloyd.js': 'exports.one = 1;',
    'a.cjs': `module.exports = () => require('./lloyd').one + require('./b').two;`,
    'b.ts': 'export const two = 2;',
    'main.ts': `import a from './a'; import { one } from './lloyd'; export const f = () => a() + one;`,
  };
  for (const standIns of [[], ['lloyd']]) {
    const session = await submit(files).open('main', standIns);
    const [outcome] = await session.run({ fn: 'f', returns: 'number', calls: ['[]'], cpuMs: 1000 });
    expect(outcome.value).toBe(4);
  }
});

test.each([
  'return assign + 1;',
  'throw new Error(`${lloyd.assign}`);',
  'console.log(assign, String(lloyd.lloyd), Function.prototype.toString.call(assign));',
  'assign(1, 2).x.y;',
  'assign.x();',
])('no message quotes a stand-in, or a name of the compiler’s: %s', async (code) => {
  const main = `import * as lloyd from './lloyd'; import { assign } from './lloyd';
    export function f() { ${code} }`;
  const session = await submit({ 'main.ts': main }).open('main', ['lloyd']);
  const outcomes = await session.run({ fn: 'f', returns: 'string', calls: ['[]'], cpuMs: 1000 });
  expect(JSON.stringify(outcomes)).not.toMatch(/=>|for\(|return |\$imp/);
});

test('a chain of 4,000 imports is refused by name', async () => {
  const chain = Array.from({ length: 4000 }, (_, i) => [
    `f${i}.ts`,
    `export * from './f${i + 1}';`,
  ]);
  const files = { ...Object.fromEntries(chain), 'lloyd.ts': `import './f0';` };
  const { checks } = await gradeFiles(files, 'lloyd');
  expect(checks[0].message).toMatch(/over the limit of 100 files/);
});
