// Measures the similarity evidence: `npm run bench:similarity`. The figures are in docs/similarity.md.
import { readdirSync } from 'node:fs';
import { disguised, DISGUISES, reordered } from '../bench/disguises';
import { median } from '../graders/shared/lists';
import { lessonIds } from '../src/assignment/config';
import { readConfig } from '../src/assignment/config-file';
import { Comparison, type Evidence } from '../src/classroom/similarity/comparison';
import { isNotable, wholePercent } from '../src/classroom/similarity/likeness';
import type { Code } from '../src/classroom/similarity/passages';
import { builtIn } from '../src/kmeans/course';
import { codeWriter } from '../src/kmeans/sample/student-code';
import { readFolder } from '../src/sandbox/node/read-folder';

const STYLES = 'test/submissions/styles';

const lessons = lessonIds(await readConfig(builtIn, 'two-week'));
const codeIn = (folder: string): Code => Object.fromEntries(readFolder(folder));
const write = codeWriter({ lessons, seed: 1, flawless: true });
const generated = (n: number): Code => Object.fromEntries(write(n));
const styles = [
  ...readdirSync(STYLES).map((name) => `${STYLES}/${name}`),
  'test/submissions/slow/functional',
].map(codeIn);

function compare(size: number, codeOf: (n: number) => Code): Evidence<number> {
  const comparison = new Comparison<number>(builtIn, lessons);
  for (let n = 0; n < size; n++) comparison.add(n, codeOf(n));
  return comparison.evidence();
}

const spread = (shares: number[]): string =>
  [Math.min(...shares), median(shares), Math.max(...shares)].map(wholePercent).join(' / ');

function honest(what: string, { authors, nearest, pairs, followers }: Evidence<number>): void {
  console.log(`${what}: ${pairs.length} pairs listed, ${followers.length} near the reference`);
  console.log(`  nearest   ${spread([...nearest.values()].map(({ whole }) => whole.share))}`);
  console.log(`  reference ${spread(authors.map(({ reference }) => reference.whole.share))}`);
}

/** Each of `sources` is copied in turn, by one more student of the class. */
function copies(what: string, members: Code[], sources: number[], copy: (n: number) => Code): void {
  const found = sources.map((source) => {
    const { pairs, authors, nearest } = compare(
      members.length + 1,
      (n) => members[n] ?? copy(source),
    );
    const both = [source, members.length];
    const isListed = pairs.some(({ a, b }) => both.includes(a.who) && both.includes(b.who));
    return { isListed, share: nearest.get(authors.at(-1)!)?.whole.share ?? 0 };
  });
  const listed = found.filter(({ isListed }) => isListed).length;
  console.log(
    `  ${what}: ${listed} of ${found.length}, ${spread(found.map(({ share }) => share))}`,
  );
}

function planted(members: Code[], sources: number[]): void {
  for (const [what, disguise] of Object.entries(DISGUISES)) {
    copies(what, members, sources, (n) => disguised(members[n], disguise));
  }
  copies('only lloyd.ts copied, renamed and reordered', members, sources, (n) => ({
    ...generated(1000 + n),
    ...disguised({ 'lloyd.ts': members[n]['lloyd.ts'] }, reordered),
  }));
}

/** Old work that goes round is no longer rare, which is what makes a match telling. */
function ring(size: number, members: number): void {
  const copy = disguised(styles[0], reordered);
  const { pairs } = compare(size, (n) => (n < members ? copy : generated(n)));
  const named = new Set(pairs.flatMap(({ a, b }) => [a.who, b.who]).filter((n) => n < members));
  console.log(`One solution from ${members} students of ${size}: ${named.size} of them listed`);
}

console.log('Shares are lowest / median / highest.');
honest(
  `${styles.length} independent`,
  compare(styles.length, (n) => styles[n]),
);
for (const id of lessons) {
  const alone = (n: number): Code => ({ [`${id}.ts`]: styles[n][`${id}.ts`] });
  const { followers, pairs } = compare(styles.length, alone);
  console.log(`  ${id}.ts alone: ${pairs.length} pairs, ${followers.length} near the reference`);
}
for (const size of [30, 300, 3000]) honest(`${size} generated`, compare(size, generated));

const thirty = [...styles, ...Array.from({ length: 30 - styles.length }, (_, n) => generated(n))];
const everyone = [...thirty.keys()];
console.log('Copies of the independent ones, in a class of 30:');
planted(thirty, everyone.slice(0, styles.length));
console.log('Copies of generated ones, in the same class:');
planted(thirty, everyone.slice(styles.length, styles.length + 10));
ring(300, 20);
console.log('The reference, disguised, in the same class:');
for (const [what, disguise] of Object.entries(DISGUISES)) {
  const copy = disguised(codeIn('solutions'), disguise);
  const { reference } = compare(thirty.length + 1, (n) => thirty[n] ?? copy).authors.at(-1)!;
  const listed = isNotable(reference) ? 'listed' : 'not listed';
  console.log(`  ${what}: ${wholePercent(reference.whole.share)}, ${listed}`);
}
