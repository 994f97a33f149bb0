import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/common/kit';
import { run, runKit } from '../run-kit';
import { temporaryFolder } from '../support';
import { courseFolder, graderWith, INPUTS } from './support';

const EXAMPLE = 'docs/examples/ciphers';

const typeErrorsIn = (dir: string) => run(dir, packagePath('typescript', 'bin', 'tsc'), []).stdout;
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('a new course and a new lesson work as they stand, and overwrite nothing', () => {
  const home = temporaryFolder({ 'mine/.gitignore': 'mine' });
  const dir = join(home, 'mine');
  expect(runKit(['new', 'course', 'mine'], home).status).toBe(0);
  expect(runKit(['new', 'lesson', 'top-three', '--course', 'mine'], home).stdout).toContain(
    'lessons/02-top-three/README.md',
  );
  const { stdout, status } = runKit(['prove', '--seeds', '2'], dir);
  expect([stdout.match(/^✓ (example|top-three) /gm).length, status]).toEqual([8, 0]);
  expect(typeErrorsIn(dir)).toBe('');

  writeFileSync(join(dir, 'solutions', 'helper.ts'), 'mine');
  for (const name of ['top-three', 'helper', '../up', 'shared']) {
    expect(runKit(['new', 'lesson', name], dir)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Choose another'),
    });
  }
  expect(runKit(['new', 'course', 'mine'], home).stdout).toContain('a course already');
  expect([read(dir, '.gitignore'), read(dir, 'solutions', 'helper.ts')]).toEqual(['mine', 'mine']);
});

test('prove exits with 1 for a failed proof, and with 2 for an author’s error', () => {
  const statusWith = (options: string) =>
    runKit(
      ['prove', '--seeds', '1'],
      courseFolder({ 'graders/spread.ts': graderWith(`${INPUTS}, ${options}`) }),
    ).status;
  expect([statusWith('judge() {}'), statusWith('judge() { throw 1; }')]).toEqual([1, 2]);
});

test('a course that extends k-means has types, and proves its own part', () => {
  const dir = courseFolder({
    'course.json': '{ "extends": "kmeans" }',
    'solutions/helper.ts': `export { mean } from './warmup';`,
    'graders/shared/helper.ts': `export { lloyd } from 'kmeans-kit/solutions/lloyd.ts';`,
  });
  runKit(['new', 'course', '.'], dir);
  expect(typeErrorsIn(dir)).toBe('');
  const { stdout } = runKit(['prove', '--seeds', '1'], dir);
  expect(new Set(stdout.match(/^✓ \w+/gm))).toEqual(new Set(['✓ spread']));
});

test('the example course is proved, and its types are right', () => {
  const dir = temporaryFolder();
  cpSync(EXAMPLE, dir, { recursive: true });
  runKit(['new', 'course', '.'], dir);
  expect(runKit(['prove', '--seeds', '5'], dir)).toMatchObject({ status: 0, stderr: '' });
  expect(typeErrorsIn(dir)).toBe('');

  writeFileSync(
    join(dir, 'graders/caesar.ts'),
    read(dir, 'graders/caesar.ts').replace("['z', 1]", "[1, 'z']"),
  );
  expect(typeErrorsIn(dir)).toContain('graders/caesar.ts');
  writeFileSync(
    join(dir, 'own.mjs'),
    `import { fc } from 'kmeans-kit'; console.log(typeof fc.uuid);`,
  );
  expect(run(dir, 'own.mjs', []).stdout).toBe('function\n');
});

test('the tutorial shows the example’s files as they are', () => {
  const shown = [
    ...read('docs/authors.md').matchAll(/^`([\w/.-]+\.ts)`[^\n]*\n\n```ts\n([^]*?)```/gm),
  ];
  expect(shown.length).toBeGreaterThan(5);
  for (const [, file, code] of shown) expect(code).toBe(read(EXAMPLE, file));
});
