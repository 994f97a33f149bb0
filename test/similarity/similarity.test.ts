import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { disguised, DISGUISES } from '../../bench/disguises';
import { newStudent } from '../../src/classroom/lists/student';
import { Comparison } from '../../src/classroom/similarity/comparison';
import { Corpus } from '../../src/classroom/similarity/corpus';
import { findingsOf } from '../../src/classroom/similarity/findings';
import { isNotable } from '../../src/classroom/similarity/likeness';
import { MOST_CHARACTERS, parseCode } from '../../src/classroom/similarity/passages';
import { passagesIn, sideBySide } from '../../src/classroom/similarity/side-by-side';
import { builtIn } from '../../src/kmeans/course';
import { solutions, stubs } from '../support';
import { generated, lessons, ODD } from './support';

const [renamed, reordered, padded] = Object.values(DISGUISES);

function compare(works, ids = lessons) {
  const comparison = new Comparison<number>(builtIn, ids);
  works.forEach((code, n) => comparison.add(n, code));
  return comparison.evidence();
}

const listed = ({ pairs }) => pairs.map(({ a, b }) => [a.who, b.who].sort((x, y) => x - y));
const parsed = (text) => parseCode({ 'a.ts': text }).files[0];
const tokens = (text) => parsed(text).passages.flatMap((p) => p.tokens.map((t) => t.text));

test.each([
  ['function f(a: number) { return a + 1; }', 'export const g = (b) => (b + 1)'],
  ['for (let i = 0; i < n; i++) { f("a"); }', 'for (var j = 0; m > j; j += 1) g(`b`)'],
  ['f({ a }, x.mine === 1.0)', 'console.log(1); g({ b: c, }, /* so */ y.yours == 1);'],
  [
    'function f() { let a = 1, b = a; return b }',
    'function f() { let a = 1; let no = 5; let b = a; return b }',
  ],
  ['if (a) { b = Infinity; c = true; }', 'a && (b = 1 / 0, c = !0)'],
  ['while (a) f(b)', 'for (; a; ) (0, lloyd_1.assign)(b)'],
])('%s is the same as %s', (a, b) => expect(tokens(a)).toEqual(tokens(b)));

test.each([
  ['a + b', 'a - b'],
  ['a < b', 'a <= b'],
  ['Math.min(a)', 'Math.max(a)'],
  ['a[0]', 'a[1]'],
])('%s differs from %s', (a, b) => expect(tokens(a)).not.toEqual(tokens(b)));

test.each([renamed, reordered, padded])('disguised copy %# is the closest pair', (disguise) => {
  const works = Array.from({ length: 12 }, (_, n) => generated(n));
  const evidence = compare([...works, disguised(works[3], disguise)]);
  expect(listed(evidence)[0]).toEqual([3, 12]);
  expect(evidence.pairs[0].whole.share).toBe(1);
});

test('one copied file shows among others, and so does a group', () => {
  const works = Array.from({ length: 40 }, (_, n) => generated(n));
  for (const n of [5, 9, 30]) works[n]['mine.ts'] = n === 9 ? renamed(ODD) : ODD;
  const pairs = compare(works).pairs.filter(({ file }) => file?.name === 'mine.ts');
  expect(new Set(listed({ pairs }).flat())).toEqual(new Set([5, 9, 30]));
  expect(pairs[0].file.share).toBe(1);
});

test('starter code, template files and what most of the class shares count for nothing', () => {
  const fresh = { ...stubs, ...builtIn.subject.templates };
  const untouched = compare([fresh, fresh]);
  expect(untouched.authors.map(({ hashes }) => hashes.length)).toEqual([0, 0]);
  expect(untouched.authors[0].reference.whole.share).toBe(0);
  expect(listed(compare([{ 'a.ts': ODD }, { 'a.ts': ODD }]))).toEqual([[0, 1]]);
  expect(compare(Array(8).fill({ 'a.ts': ODD })).nearest.size).toBe(0);
});

test('two copies of the reference are close to it, and not a pair', () => {
  const { authors, pairs } = compare([solutions, disguised(solutions, reordered), generated(1)]);
  expect(authors.map(({ reference }) => isNotable(reference))).toEqual([true, true, false]);
  expect(authors[1].reference.whole.share).toBe(1);
  expect(pairs).toEqual([]);
  const unassigned = { ...generated(1), 'songs.ts': solutions['songs.ts'] };
  expect(compare([unassigned]).authors[0].reference).toEqual(authors[2].reference);
});

test('what is not code is named and left out', () => {
  const deep = `f(${'['.repeat(50_000)}${']'.repeat(50_000)})`;
  const [author] = compare([{ 'a.ts': '}', 'b.ts': deep, 'c.ts': ODD }]).authors;
  expect(author.unread).toEqual([
    { name: 'a.ts', why: 'not valid code' },
    { name: 'b.ts', why: 'nested too deeply' },
  ]);
  expect(author.hashes.length).toBeGreaterThan(20);
});

test.each([
  [`x = ${'(a='.repeat(45)}1${')=>1'.repeat(45)}`, 'nested too deeply'],
  [`${'class A { a = '.repeat(45)}1${'}'.repeat(45)}`, expect.stringMatching(/slow|deep/)],
  [';'.repeat(MOST_CHARACTERS), 'too much code'],
])('text that would stall a parser (%#) is named, and hides nothing else', (text, why) => {
  const [author] = compare([{ 'a.ts': text, ...solutions }]).authors;
  expect(author.unread).toEqual([{ name: 'a.ts', why }]);
  expect(author.reference.whole.share).toBe(1);
});

test('the limit on code is for a student, however many files they spread it over', () => {
  const files = Array.from({ length: 9 }, (_, n) => [`${n}.ts`, ' '.repeat(MOST_CHARACTERS / 4)]);
  expect(compare([Object.fromEntries(files)]).authors[0].unread).toHaveLength(5);
});

const lloyd = solutions['lloyd.ts'];

test.each([
  ...Object.entries(DISGUISES).map(([what, disguise]) => [what, disguised(solutions, disguise)]),
  ['parked', { 'lloyd.ts': "export * from './Songs.js'", 'songs.ts': lloyd }],
  [
    'parked further',
    { 'lloyd.ts': "import './a'", 'a.js': 'require("./cancer")', 'cancer.ts': lloyd },
  ],
  [
    'in a bundle',
    { 'lloyd.ts': lloyd + Object.values(generated(2)).join('\n').replaceAll('export ', '') },
  ],
])('the reference is seen: %s', (_, copy) => {
  const { followers } = compare([...Array.from({ length: 6 }, (_, n) => generated(n)), copy]);
  expect(followers.map(({ who }) => who)).toEqual([6]);
});

test('what most of a class shares with the reference raises no alarm, short of all of it', () => {
  const alike = { 'lloyd.ts': lloyd.replace(/export function assign[^]*?\n\}/, '') };
  const followers = (...works) => compare(works, ['lloyd']).followers.map(({ who }) => who);
  expect(followers(alike, generated(1), generated(2))).toEqual([0]);
  expect(followers(...Array(8).fill(alike), solutions)).toEqual([8]);
  expect(followers(...Array(8).fill(solutions), alike)).toHaveLength(9);
  expect(compare([solutions, solutions], ['warmup']).followers).toEqual([]);
});

test('an earlier lesson that the assignment builds on counts for nothing', () => {
  const work = { 'seeding.ts': "import './lloyd'", 'lloyd.ts': lloyd + ODD };
  expect(compare([work, work], ['seeding'])).toMatchObject({ pairs: [], followers: [] });
});

test('findings name the student and the cause', () => {
  const comparison = new Comparison(builtIn, ['lloyd']);
  const works = { a: { 'a.ts': ODD }, b: { 'a.ts': ODD, 'b.ts': '}' }, c: solutions };
  for (const [id, code] of Object.entries(works)) comparison.add(newStudent(id, id, 1), code);
  expect(findingsOf(comparison.evidence()).map((each) => [each.student.id, each.text])).toEqual([
    ['c', 'Close to the reference: has 100% of it.'],
    ['a', 'Close to the code of b.'],
    ['b', 'Close to the code of a.'],
    ['b', 'Not compared for similarity: b.ts (not valid code).'],
  ]);
});

test('the index counts as a plain search does', async () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(20)), { maxLength: 4 });
  const property = fc.property(sets, (all) => {
    const corpus = new Corpus(all.map((set) => ({ hashes: Int32Array.from(set).sort() })));
    for (let hash = 0; hash <= 21; hash++) {
      expect(corpus.countOf(hash)).toBe(all.filter((set) => set.includes(hash)).length);
    }
    all.forEach((set, n) => {
      const meets = (m) => m !== n && all[m].some((hash) => set.includes(hash));
      expect(corpus.neighboursOf(n, 4).sort()).toEqual([...all.keys()].filter(meets));
    });
  });
  await fc.assert(property, { seed: 1 });
});

test('functions stand beside their twins, as written and with their own line numbers', () => {
  const theirs = `const other = 1;\r\n\r\n${ODD.replace('  outer', '  // Mine.\n  outer')}`;
  const [[left, right]] = sideBySide(
    passagesIn(parsed(ODD)),
    passagesIn(parsed(theirs)),
    () => true,
    9,
  );
  expect([left.firstLine, right.firstLine]).toEqual([1, 3]);
  expect(left.lines.map(({ text }) => text).join('\n')).toBe(ODD);
  expect(right.lines.slice(1, 4).map(({ isShared }) => isShared)).toEqual([true, false, true]);
});

test('of a minified line, only the function that matches is shown', () => {
  const twin = ODD.replaceAll('\n', ' ');
  const sides = [`let a = '${'a'.repeat(900)}';${twin}`, ODD].map((text) =>
    passagesIn(parsed(text)),
  );
  const [[left]] = sideBySide(...sides, () => true, 9);
  expect(left.lines).toEqual([
    { text: expect.stringMatching(/^export function odd/), isShared: true },
  ]);
});
