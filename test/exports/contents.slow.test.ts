import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { buildKit } from '../../src/bundle/build';
import { handOutOf } from '../../src/handout/kit-files';
import { builtIn } from '../../src/kmeans/course';
import { run, runKit } from '../run-kit';
import { solutions, temporaryFolder } from '../support';
import { textUnder, tracesIn, upTo } from './traces';

const TARGETS = ['student', 'github', 'gradescope', 'site'];

function exportOf(target, lessons) {
  const dir = temporaryFolder({
    'c.json': JSON.stringify({ lessons }),
    'c-handout.md': '# Week one\n\nBring a *pencil*. <script>alert(1)</script>',
  });
  const args = ['export', target, '--config', 'c.json', '--out', 'out'];
  expect(runKit(args, dir)).toMatchObject({ status: 0, stderr: '' });
  if (target !== 'gradescope') return join(dir, 'out');
  return temporaryFolder(unzipSync(readFileSync(join(dir, 'out/autograder.zip'))));
}

test.each(TARGETS)('export %s of lessons 1 and 2 holds nothing of a later one', async (target) => {
  const text = textUnder(exportOf(target, [1, 2]));
  const traces = await tracesIn(text);
  expect(traces).toEqual(expect.arrayContaining(upTo(2, ['reference', 'grader'])));
  expect(upTo(2)).toEqual(expect.arrayContaining(traces));

  expect(text).toMatch(/^fast-check \S+ \(MIT\)[^]*?Permission is hereby granted/m);
  // It is only in the sandbox's script, which the bundles hold as text.
  expect(text).toMatch(/^@ungap\/structured-clone \S+ \(ISC\)/m);
  expect(text.includes('SIL OPEN FONT LICENSE')).toBe(target === 'site');
  expect(text.includes('Bring a ')).toBe(target !== 'gradescope');
  if (target === 'site') expect(text).toContain('&lt;script&gt;alert');
});

test.each([builtIn.lessons[7], builtIn.lessons[11]])(
  'a kit built up to $id holds just that much',
  async ({ id, number }) => {
    const built = await buildKit(await handOutOf(builtIn, [id], 'students'));
    const traces = await tracesIn(Object.values(built).join('\n'));
    expect(traces).toEqual(upTo(number, ['reference', 'grader', 'hints']));
  },
);

test('an early hand-out draws its figures, and says what it cannot do', () => {
  const home = exportOf('student', [1, 2, 3]);
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'), 'junction');
  const dir = temporaryFolder({ ...solutions, 'later.json': '{ "lessons": ["songs"] }' });
  const handedOut = (...args) => run(dir, join(home, 'dist/kmeans-kit.js'), args);

  expect(handedOut('report', '--out', 'theirs').status).toBe(0);
  runKit(['report', '1', '2', '3', '--out', 'ours'], dir);
  for (const name of ['scaling-before-after', 'lloyd-inertia', 'inertia-bars']) {
    const [theirs, ours] = ['theirs', 'ours'].map((by) => join(dir, by, `${name}.png`));
    expect(readFileSync(theirs).equals(readFileSync(ours)), name).toBe(true);
  }

  const refusal = { status: 2, stderr: expect.stringContaining('not part of this assignment') };
  expect(handedOut('cluster', resolve('datasets/iris.csv'))).toMatchObject(refusal);
  expect(handedOut('pack', '--config', 'later.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a lesson'),
  });
  expect(readFileSync(join(home, 'lessons/README.md'), 'utf8')).not.toContain('04-seeding');
});

test.each(TARGETS)('export %s refuses if the reference does not earn full marks', (target) => {
  const copy = temporaryFolder({ 'c.json': '{ "lessons": [1] }' });
  const folders = manifest.files.filter((name) => /^\w+$/.test(name));
  for (const name of [...folders, 'solutions', 'course.json', 'package.json', 'LICENSE']) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  // Fine in the grader, and refused in the sandbox.
  writeFileSync(join(copy, 'solutions/scaling.ts'), `import 'node:os';${solutions['scaling.ts']}`);
  const args = ['export', target, '--config', 'c.json', '--out', 'out'];
  expect(run(copy, 'dist/kmeans-kit.js', args)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('Nothing was exported: the reference scores 0 of'),
  });
  expect(existsSync(join(copy, 'out'))).toBe(false);
});
