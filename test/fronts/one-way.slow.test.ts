import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readResult } from '../../src/classroom/run/records';
import { warmGrader } from '../../src/cli/watch/grader';
import { lessonOf } from '../../src/course/course';
import { drawLesson } from '../../src/figures/draw';
import { builtIn } from '../../src/kmeans/course';
import { processSandbox } from '../../src/sandbox/node/process-sandbox';
import { kit } from '../classroom/support';
import { solutions, stubs, submit, temporaryFolder, withPrelude } from '../support';

const LESSONS = ['inertia', 'elbow', 'cancer'];

const STUDENTS = {
  'one-draw': {
    'cancer.ts': withPrelude('cancer', 'predictHeldOut', 'const r = random(); random = () => r;'),
  },
  'small-slip': { 'lloyd.ts': solutions['lloyd.ts'].replace('sizes[c] === 0', 'false') },
  'two-slips': {
    'lloyd.ts': withPrelude('lloyd', 'assign', 'centroids = centroids.slice(0, 2);'),
    'elbow.ts': withPrelude('elbow', 'inertiaCurve', 'maxK--;'),
  },
  'endless-loop': { 'seeding.ts': withPrelude('seeding', 'kMeans', 'for (;;);') },
  unwritten: { 'warmup.ts': stubs['warmup.ts'], 'inertia.ts': stubs['inertia.ts'] },
};

const filesOf = (student) => ({ ...solutions, ...STUDENTS[student] });
const asJson = (value, replacer?) => JSON.parse(JSON.stringify(value, replacer));
const sixFigures = (_, x) => (typeof x === 'number' && x % 1 ? +x.toPrecision(6) : x);
const namesIn = ({ checks }) => checks.flatMap(({ mistake }) => mistake?.name ?? []).slice(0, 1);

test('check, watch mode, Vitest, grade and Gradescope give the same report', async () => {
  const paths = Object.keys(STUDENTS).flatMap((student) =>
    Object.entries(filesOf(student)).map(([name, text]) => [`class/${student}/${name}`, text]),
  );
  const config = JSON.stringify({ lessons: LESSONS });
  const dir = temporaryFolder({ ...Object.fromEntries(paths), 'c.json': config });
  const terms = ['--config', 'c.json', '--seed', '1'];
  expect(kit(dir, 'grade', 'class', '--out', 'out', ...terms).status).toBe(0);
  expect(kit(dir, 'export', 'gradescope', '--out', 'a.zip', ...terms).status).toBe(0);
  const autograder = Object.entries(unzipSync(readFileSync(join(dir, 'a.zip'))));
  using sandbox = processSandbox();
  const onSave = warmGrader(builtIn, sandbox);
  const helped = [];

  for (const student of Object.keys(STUDENTS)) {
    const [files, home] = [filesOf(student), join(dir, 'class', student)];
    const { report, drawings } = readResult(join(dir, 'out'), student);
    const root = temporaryFolder({
      ...Object.fromEntries(autograder.map(([path, bytes]) => [`source/${path}`, bytes])),
      ...Object.fromEntries(
        Object.entries(files).map(([name, text]) => [`submission/${name}`, text]),
      ),
    });
    const results = join(root, 'results', 'results.json');
    mkdirSync(dirname(results));
    spawnSync(process.execPath, [join(root, 'source', 'dist', 'autograder.js'), root]);
    const { tests } = JSON.parse(readFileSync(results, 'utf8'));
    const inVitest = stripVTControlCharacters(kit(home, 'ui', ...LESSONS, '--once').text);

    for (const [i, inClass] of report.lessons.entries()) {
      const lesson = lessonOf(builtIn, inClass.id);
      expect(JSON.parse(kit(home, 'check', lesson.id, '--json').text).lessons).toEqual([inClass]);
      const saved = await onSave(new Map(Object.entries(files)), [lesson], () => true);
      expect(asJson(saved.report.lessons)).toEqual([inClass]);

      expect(tests[i].score).toBe(inClass.score);
      for (const name of namesIn(inClass)) {
        expect(tests[i].output.replace(/\s+/g, ' ')).toContain(name);
        expect(inVitest).toContain(name);
      }
      for (const check of inClass.checks) {
        const mark = { passed: '✓', todo: '□' }[check.status] ?? '×';
        const name = RegExp.escape(`${check.function} > ${check.title}`);
        expect(inVitest).toMatch(new RegExp(`${mark}.*${name}`));
      }

      const atHome = await drawLesson(lesson, inClass, submit(files), await builtIn.datasets());
      expect(drawings[lesson.id]).toEqual(asJson(atHome, sixFigures));
      if (inClass.standIns.length > 0) helped.push(student);
    }
    if (student === 'one-draw') expect(report.maxScore - report.score).toBe(1);
  }
  expect(new Set(helped)).toEqual(new Set(['two-slips', 'endless-loop', 'unwritten']));
}, 600_000);
