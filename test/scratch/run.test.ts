import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/kmeans/course';
import { runKit } from '../run-kit';
import { solutions, stubs, temporaryFolder } from '../support';

const template = (name) =>
  builtIn.subject.templates[name] ?? readFileSync(join('templates/student', name), 'utf8');
const run = (script, files = solutions) =>
  runKit(['run', 'scratch.ts'], temporaryFolder({ ...files, 'scratch.ts': script }));

test('the example runs before any lesson is done, from above work/ too', () => {
  const files = Object.entries({
    ...stubs,
    'scratch.ts': template('scratch.ts'),
  });
  const folder = temporaryFolder(
    Object.fromEntries(files.map(([name, text]) => [`work/${name}`, text])),
  );
  const picture = join('work', 'plots', 'scratch-1.png');
  expect(runKit(['run', 'scratch.ts'], folder).stdout).toContain(`Wrote ${picture}`);
  expect(readFileSync(join(folder, picture)).includes('PNG')).toBe(true);
});

test("imports the student's files, the kit and Node, and prints in full", () => {
  const { stdout, status } = run(`
    import { basename } from 'node:path';
    import { datasets, plot, seededRandom } from 'kmeans-kit';
    import { clusterIris } from './iris.js';
    import { mean } from './warmup.ts';
    const { k, curve } = clusterIris(datasets.flowers, seededRandom(1));
    console.log(k, mean([1, 3]), basename('a/b'));
    plot.line(curve);
    setTimeout(() => console.log(Array.from({ length: 500 }, (_, i) => i)));`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^3 2 b\nWrote plots.scratch-1.png\n[^]*499\n\]\n$/);
});

test('uses a real file in data/, and names one that it cannot read', () => {
  const script =
    "import { datasets } from 'kmeans-kit'; console.log(datasets.income.points.length);";
  const rows = Array.from({ length: 12 }, (_, i) => `${20 + i},${1000 * i}`);
  const withFile = (header) => run(script, { 'data/income.csv': [header, ...rows].join('\n') });
  expect(withFile('Age,Income($)').stdout).toBe('12\n');
  expect(withFile('Age,Pay')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no column'),
  });
});

test.each([
  ["import { mean } from './warmup';\n\nmean([1]);", /TODO at warmup.ts:\d+[^]*scratch.ts:3 +mean/],
  ['\nconst x: number = ;', /^scratch.ts:2: Syntax error/],
  ['Promise.resolve().then(() =>\n null.x);', /^TypeError at scratch.ts:2/],
  [
    "import { plot } from 'kmeans-kit';\nplot.scatter([[1, NaN]]);",
    /scratch.ts:2: points\[0\]\[1\] is NaN/,
  ],
  ["import { plot } from 'kmeans-kit';\nplot.scatter([[1]]);", /takes 2 to place it/],
  ["import './loyd';", /There is a lloyd.ts/],
  ["import 'lodash';", /can import only/],
])('points at the fault in %j', (script, message) => {
  const { stderr, status } = run(script, stubs);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain('dist');
});

test('the declaration for editors matches the real library', () => {
  const folder = temporaryFolder({
    'types.ts': solutions['types.ts'],
    'kmeans-kit.d.ts': template('kmeans-kit.d.ts').replace(
      "module 'kmeans-kit'",
      "module 'declared'",
    ),
    'scratch.ts': template('scratch.ts').replace("from 'kmeans-kit'", "from 'declared'"),
    // Optional fields are made required at every depth, so that a forgotten one counts too.
    'same.ts': `
      import type { Datasets } from ${JSON.stringify(resolve('datasets'))};
      import type { Library as Any } from ${JSON.stringify(resolve('src/scratch/library'))};
      type Library = Omit<Any, 'datasets'> & { datasets: { [K in keyof Datasets]: ReturnType<Datasets[K]> } };
      type Full<T> = T extends (...args: infer A) => infer R
        ? [Full<A>, Full<R>]
        : T extends object ? { [K in keyof T]-?: Full<T[K]> } : T;
      type Declared = Full<typeof import('declared')>;
      export const same = (a: Declared, b: Full<Library>): [Full<Library>, Declared] => [a, b];`,
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.json'),
      compilerOptions: { typeRoots: [resolve('node_modules/@types')] },
      include: ['*.ts', resolve('src/bundle/imports.d.ts')],
    }),
  });
  const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], {
    encoding: 'utf8',
  });
  expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
});
