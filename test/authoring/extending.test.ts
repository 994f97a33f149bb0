import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCourse } from '../../src/bundle/load-course';
import { readCourse } from '../../src/course/folder';
import { gradeFiles, solutions, temporaryFolder } from '../support';
import { courseFolder, gradeIn, graderWith, INPUTS, proveIn, solution, stub } from './support';

const settings = (more = {}) => ({ 'course.json': JSON.stringify({ extends: 'kmeans', ...more }) });
const outline = (dir: string) =>
  readCourse(dir).lessons.map(
    ({ number, id, isOptional }) => `${number} ${id}${isOptional ? '?' : ''}`,
  );

const onDistance = (id: string) => `import { exercise, fc } from 'kmeans-kit';
  import { squaredDistance } from 'kmeans-kit/solutions/lloyd.ts';
  const point = fc.array(fc.nat(9), { minLength: 70, maxLength: 70 });
  export default exercise(squaredDistance, { id: '${id}', inputs: [point, point] });`;

test('a dropped lesson goes, unless a later solution imports it', () => {
  const lessons = outline(temporaryFolder(settings({ drop: ['customers', 'inertia'] })));
  expect(lessons).toHaveLength(14);
  expect(lessons).toContain('3 inertia?');
  expect(lessons).toContain('9 cancer');
});

test('a lesson with no number keeps its place when a numbered one follows', () => {
  const next = { 'starter/a.ts': stub, 'solutions/a.ts': solution, 'graders/a.ts': '//' };
  expect(outline(courseFolder({ ...next, 'lessons/02-a/README.md': '# A' }))).toEqual([
    '1 spread',
    '2 a',
  ]);
  expect(outline(courseFolder({ ...next, 'lessons/01-a/README.md': '# A' }))).toEqual([
    '1 a',
    '2 spread',
  ]);
  expect(outline(courseFolder(settings())).at(-1)).toBe('15 spread');
});

test('an added lesson builds on the solutions of k-means', async () => {
  const head = `import { squaredDistance } from './lloyd';
    export function distance(a: number[], b: number[]): number`;
  const right = `${head} { return Math.sqrt(squaredDistance(a, b)); }`;
  const dir = temporaryFolder({
    ...settings(),
    'starter/plain.ts': `${head} { throw new Error('TODO'); }`,
    'solutions/plain.ts': right,
    'graders/plain.ts': `import { exercise, fc } from 'kmeans-kit';
      import { distance } from '../solutions/plain.ts';
      const point = fc.tuple(fc.nat(9), fc.nat(9));
      export default exercise(distance, {
        inputs: [point, point],
        mistakes: [{ name: 'no root', edit: ['Math.sqrt', ''] }],
      });`,
  });
  expect(await proveIn(dir)).toMatchObject({ holds: true });
  const files = { 'plain.ts': right, 'lloyd.ts': 'export const squaredDistance = () => 0;' };
  expect(await gradeIn(dir, 'plain', files)).toMatchObject({ score: 2, standIns: ['lloyd'] });
});

test('checks can be added to a function of k-means, in the open or hidden', async () => {
  const dir = temporaryFolder({
    ...settings(),
    'graders/lloyd.ts': onDistance('wide'),
    'hidden/lloyd.ts': onDistance('secret'),
  });
  const short = solutions['lloyd.ts'].replace('j < a.length', 'j < Math.min(69, a.length)');
  const before = await gradeFiles({ 'lloyd.ts': short }, 'lloyd');
  const { checks } = await gradeIn(dir, 'lloyd', { 'lloyd.ts': short });
  const isAdded = ({ id }) => id === 'wide' || id === 'secret';
  expect(checks.filter((check) => !isAdded(check))).toEqual(before.checks);
  expect(checks.filter(isAdded).map(({ status, hidden }) => [status, hidden])).toEqual([
    ['failed', undefined],
    ['failed', true],
  ]);
});

const caesar = readFileSync('docs/examples/ciphers/solutions/caesar.ts', 'utf8');

test.each([
  ['right work', 'place % 26', 'passed'],
  ['a mistake that both see', 'place', 'failed'],
  ['a mistake that only they see', 'place > 25 ? place - 26 : place', 'failed'],
  [
    'a loop that only they start',
    '(() => { while (place > 99); return place % 26; })()',
    'timeout',
  ],
])('hidden checks change no visible verdict on %s', async (_, place, status) => {
  const open = temporaryFolder();
  cpSync('docs/examples/ciphers', open, { recursive: true });
  rmSync(join(open, 'hidden'), { recursive: true });
  const files = { 'caesar.ts': caesar.replace('place % 26', place) };
  const { checks } = await gradeIn('docs/examples/ciphers', 'caesar', files);
  expect(checks.filter(({ hidden }) => !hidden)).toEqual(
    (await gradeIn(open, 'caesar', files)).checks,
  );
  expect(checks.at(-1)).toMatchObject({ hidden: true, status });
});

test('a course’s version follows its code, and not its place', async () => {
  const versionOf = async (dir: string) => (await loadCourse(dir)).origin.version;
  const dir = courseFolder();
  const version = await versionOf(dir);
  const moved = join(temporaryFolder(), 'moved');
  renameSync(dir, moved);
  expect(await versionOf(moved)).toBe(version);
  for (const file of ['graders/spread.ts', 'hidden/spread.ts']) {
    expect(await versionOf(courseFolder({ [file]: graderWith(`${INPUTS}, points: 5`) }))).not.toBe(
      version,
    );
  }
});
