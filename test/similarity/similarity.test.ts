import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { disguised, DISGUISES } from '../../bench/disguises';
import { codeWriter } from '../../src/classroom/sample/student-code';
import { Comparison } from '../../src/classroom/similarity/comparison';
import { Corpus } from '../../src/classroom/similarity/corpus';
import { isNotable } from '../../src/classroom/similarity/likeness';
import { parseFile } from '../../src/classroom/similarity/passages';
import { sideBySide } from '../../src/classroom/similarity/side-by-side';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { contentsOf, kit, rowsOf } from '../classroom/support';
import { solutions, stubs, temporaryFolder } from '../support';

const lessons = 'warmup scaling lloyd inertia seeding elbow silhouette iris'.split(' ');
const write = codeWriter({ lessons, seed: 1, flawless: true });
const generated = (n) => Object.fromEntries(write(n));
const [renamed, reordered, padded] = Object.values(DISGUISES);

function compare(works, ids = lessons) {
  const comparison = new Comparison<number>(ids);
  works.forEach((code, n) => comparison.add(n, code));
  return comparison.evidence();
}

const listed = ({ pairs }) => pairs.map(({ a, b }) => [a.who, b.who].sort((x, y) => x - y));
const tokens = (text) => parseFile(text).passages.flatMap((p) => p.tokens.map((t) => t.text));

const ODD = `export function odd(rows: number[][], cap: number) {
  const seen = new Map<number, number[]>();
  outer: do {
    try {
      for (const [at, row] of rows.entries()) {
        if (row.some((x) => x % 7 === 3 && x << 2 > cap)) continue outer;
        seen.set(at ^ 5, row.toReversed().slice(1, -1));
        switch (row.length & 3) { case 1: cap -= Math.cbrt(at); break; default: cap /= 9; }
      }
    } finally { rows = rows.filter((row) => !seen.has(row.at(-2) ?? 11)); }
  } while (--cap > 13 || seen.size < 17);
  return [...seen.values()].flat().sort((a, b) => Math.sign(b) * a - Math.hypot(a, b, 19));
}`;

test.each([
  ['function f(a: number) { return a + 1; }', 'export const g = (b) => (b + 1)'],
  ['for (let i = 0; i < n; i++) { f("a"); }', 'for (var j = 0; m > j; j += 1) g(`b`)'],
  ['f({ a }, x.mine === 1.0)', 'console.log(1); g({ b: c, }, /* so */ y.yours == 1);'],
  [
    'function f() { let a = 1, b = a; return b }',
    'function f() { let a = 1; let no = 5; let b = a; return b }',
  ],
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
  const fresh = { ...stubs, ...Object.fromEntries(readFolder('templates/student')) };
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
  expect(author.unread).toEqual(['a.ts', 'b.ts']);
  expect(author.hashes.length).toBeGreaterThan(20);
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
  const [[left, right]] = sideBySide({ 'a.ts': ODD }, { 'b.ts': theirs }, () => true, 9);
  expect([left.firstLine, right.firstLine]).toEqual([1, 3]);
  expect(left.lines.map(({ text }) => text).join('\n')).toBe(ODD);
  expect(right.lines.slice(1, 4).map(({ isShared }) => isShared)).toEqual([true, false, true]);
});

test('grade shows the pair as text, changes no score, and gives the same after merge', () => {
  const own = `${solutions['lloyd.ts']}\n${ODD.replace('  outer', '  // <script>x</script>\n  outer')}`;
  const dir = temporaryFolder({
    'c.json': '{ "lessons": ["lloyd"] }',
    'class/=a/lloyd.ts': own,
    'class/b/lloyd.ts': reordered(own),
    'class/c/lloyd.ts': generated(1)['lloyd.ts'],
    'class/d/lloyd.ts': solutions['lloyd.ts'],
  });
  const grade = (...more) =>
    kit(dir, 'grade', 'class', '--config', 'c.json', '--seed', '1', ...more);
  grade('--out', 'whole');
  for (const i of [1, 2]) grade('--out', `shards/${i}`, '--shard', `${i}/2`);
  kit(dir, 'merge', 'shards', '--out', 'merged');
  const text = (...path) => readFileSync(join(dir, ...path), 'utf8');

  expect(rowsOf(join(dir, 'whole/similarity/students.csv'))).toMatchObject([
    { student: "'=a", nearest: 'b', nearest_share: '100%', nearest_listed: 'yes' },
    { student: 'b', nearest_listed: 'yes' },
    { student: 'c', reference_listed: 'no' },
    { student: 'd', reference_share: '100%', reference_listed: 'yes' },
  ]);
  const page = readdirSync(join(dir, 'whole/similarity')).find((name) => name.includes('+'));
  expect(text('whole/index.html')).toContain(`href="similarity/${page}"`);
  expect(text('whole/similarity', page)).toContain('&lt;script&gt;x');
  expect(text('whole/feedback/b.html')).not.toMatch(/similarity\//);
  const grades = rowsOf(join(dir, 'whole/grades.csv'));
  expect(
    grades.filter((row) => row.score === row.max_score && row.status === 'graded'),
  ).toHaveLength(4);
  expect(contentsOf(join(dir, 'merged/similarity'))).toEqual(
    contentsOf(join(dir, 'whole/similarity')),
  );
  expect(text('merged/index.html')).toBe(text('whole/index.html'));
});
