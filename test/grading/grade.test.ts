import { describe, expect, test } from 'vitest';
import { grade } from '../../src/course/grade';
import { headingsOf } from '../../src/grading/checks/grader';
import { firstProblem, isFinished } from '../../src/grading/report';
import { builtIn } from '../../src/kmeans/course';
import { gradeFiles, recorded, solutions, stubs, submit, withPrelude } from '../support';

const changed = (lesson, fn, code) => ({
  ...solutions,
  [`${lesson}.ts`]: withPrelude(lesson, fn, code),
});

test('every stub fails every check as not written yet', async () => {
  const { score, lessons } = await grade(submit(stubs), builtIn);
  expect(score).toBe(0);
  expect(new Set(lessons.flatMap(({ checks }) => checks.map(({ status }) => status)))).toEqual(
    new Set(['todo']),
  );
});

test('every solution passes', async () => {
  const { score, maxScore, lessons } = await grade(submit(solutions), builtIn);
  expect(score).toBe(maxScore);
  expect(lessons.every(isFinished)).toBe(true);
});

test.each(builtIn.lessons)(
  '$id grades each function of its solution, under ids of its own',
  async (lesson) => {
    const grader = await lesson.grader();
    const { exports } = await submit(solutions).open(lesson.id, []);
    expect(grader.map(({ name }) => name).sort()).toEqual(exports.toSorted());
    const headings = grader.flatMap(headingsOf);
    expect(new Set(headings.map(({ id }) => id)).size).toBe(headings.length);
    expect(headings.every(({ maxScore }) => Number.isInteger(maxScore))).toBe(true);
    expect(grader.every(({ checks, mistakes }) => checks.length > 0 && mistakes.length > 0)).toBe(
      true,
    );
  },
);

test('the same code and seed give the same report', async () => {
  const files = changed('lloyd', 'assign', 'if (Math.random() < 0.1) return [];');
  expect(await gradeFiles(files, 'lloyd', 5)).toEqual(await gradeFiles(files, 'lloyd', 5));
});

test('the root gets the blame, and what builds on it follows', async () => {
  const report = await gradeFiles(
    changed('lloyd', 'assign', 'centroids = centroids.slice(0, 2);'),
    'lloyd',
  );
  expect(firstProblem(report).mistake.id).toBe('assign-two-centroids-only');
  const loop = report.checks.filter(
    (check) => check.function === 'lloyd' && check.status !== 'passed',
  );
  expect(loop.length).toBeGreaterThan(0);
  for (const check of loop)
    expect([check.followsFrom, check.mistake]).toEqual(['assign', undefined]);
});

test('a mistyped export is pointed out', async () => {
  const text = solutions['lloyd.ts'].replaceAll('updateCentroids', 'updateCentriods');
  const { message } = firstProblem(await gradeFiles({ 'lloyd.ts': text }, 'lloyd'));
  expect(message).toMatch(/`updateCentriods`: did you mean `updateCentroids`/);
});

test('a stepping stone may be deleted', async () => {
  const text = solutions['seeding.ts'].replace(
    'export function pickWeighted',
    'function pickWeighted',
  );
  const report = await gradeFiles({ ...solutions, 'seeding.ts': text }, 'seeding');
  expect(isFinished(report)).toBe(true);
  expect(firstProblem(report)).toBeUndefined();
});

describe('with no known mistake to name, it says what it saw', () => {
  test.each([
    [
      'squaredDistance',
      'return 3 * a.reduce((s, x, j) => s + (x - b[j]) ** 2, 0);',
      /3 times the right one/,
    ],
    [
      'squaredDistance',
      'if (a.length > 3) return 7;',
      /right whenever the length of `a` was at most 3/,
    ],
    [
      'squaredDistance',
      'if (globalThis.called) return -1; globalThis.called = true;',
      /outlives the call/,
    ],
    ['assign', 'points = points.toReversed();', /reversed/],
  ])('%s: %s', async (fn, code, symptom) => {
    const problem = firstProblem(await gradeFiles(changed('lloyd', fn, code), 'lloyd'));
    expect(problem.mistake).toBeUndefined();
    expect(problem.symptom).toMatch(symptom);
  });
});

describe('an earlier lesson’s mistake costs once', () => {
  test.each([
    ['a wrong result', withPrelude('lloyd', 'assign', 'return points.map(() => 0);')],
    ['a stub', stubs['lloyd.ts']],
    ['a syntax error', 'export function ('],
    ['an endless loop', withPrelude('lloyd', 'lloyd', 'for (;;);')],
    ['an endless loop at load', 'for (;;);'],
    ['no file', undefined],
  ])('%s', async (_, text) => {
    const files = { ...solutions, 'lloyd.ts': text };
    if (text === undefined) delete files['lloyd.ts'];
    const report = await gradeFiles(files, 'elbow');
    expect(report.score).toBe(report.maxScore);
    expect(report.standIns).toContain('lloyd');
    expect(report.note).toMatch(/Fix lloyd.ts first/);
  });

  test('the student’s other exports stay', async () => {
    const files = {
      ...solutions,
      'lloyd.ts': `${stubs['lloyd.ts']}\nexport const one = 1;`,
      'inertia.ts': `import { one } from './lloyd';\n${withPrelude('inertia', 'inertia', 'if (one !== 1) return 0;')}`,
    };
    expect(isFinished(await gradeFiles(files, 'inertia'))).toBe(true);
  });

  test('a mistake of this lesson is not put down to earlier ones', async () => {
    const report = await gradeFiles(changed('inertia', 'inertia', 'return 1;'), 'inertia');
    expect([isFinished(report), report.standIns]).toEqual([false, []]);
  });

  test('no chain of imports reaches the lesson’s own reference', async () => {
    const files = {
      ...stubs,
      'inertia.ts': `export * from './lloyd';`,
      'lloyd.ts': `export { inertia } from './seeding';`,
      'seeding.ts': `export { inertia } from './<reference>/inertia';`,
    };
    expect((await gradeFiles(files, 'inertia')).score).toBe(0);
  });
});

test('an earlier lesson’s endless loop is waited for once a lesson', async () => {
  const { submission, batches } = recorded(changed('lloyd', 'squaredDistance', 'for (;;);'));
  const { score, maxScore } = await grade(submission, builtIn, { lessons: ['inertia'] });
  expect(score).toBe(maxScore);
  const hangs = batches.filter(({ outcomes }) => outcomes.at(-1).kind === 'timeout');
  expect(hangs.filter(({ fn }) => /inertia|variance/i.test(fn))).toHaveLength(1);
});

test('a hang spares the functions that do not meet it', async () => {
  const lloyd = withPrelude('lloyd', 'assign', 'for (;;);');
  const nearest = solutions['lloyd.ts'].match(/function assign[^]*?\n\}\n/)[0];
  const apart = `${lloyd.replaceAll('= assign(', '= nearest(')}\n${nearest.replace('assign', 'nearest')}`;
  const { checks } = await gradeFiles({ 'lloyd.ts': apart }, 'lloyd');
  const failing = checks.filter(({ status }) => status !== 'passed');
  expect(new Set(failing.map((check) => check.function))).toEqual(new Set(['assign']));
});

test('a mistyped import is pointed out', async () => {
  const text = solutions['inertia.ts'].replaceAll('squaredDistance', 'squareDistance');
  const { message } = firstProblem(
    await gradeFiles({ ...solutions, 'inertia.ts': text }, 'inertia'),
  );
  expect(message).toMatch(/at inertia.ts:\d+: lloyd.ts does not export `squareDistance`/);
});

test('an error inside a stand-in points at the student’s call, and quotes no minified name', async () => {
  const elbow = `import { kMeans } from './seeding';
export const inertiaCurve = (points, maxK, random) => [kMeans(points, 1, random()).inertia];`;
  const { checks } = await gradeFiles({ ...solutions, 'elbow.ts': elbow }, 'elbow');
  expect(checks[0].message).toMatch(/^The call at elbow\.ts:2 passes an earlier lesson/);
});

test('two sandboxes give the report that one gives', async () => {
  const files = { ...solutions, 'scaling.ts': stubs['scaling.ts'], 'elbow.ts': stubs['elbow.ts'] };
  const lessons = ['warmup', 'scaling', 'elbow', 'customers'];
  const alone = await grade(submit(files), builtIn, { lessons });
  expect(alone.lessons[3].note).toMatch(/Fix scaling\.ts first/);
  expect(await grade(submit(files), builtIn, { lessons, twin: submit(files) })).toEqual(alone);
});

test('a lesson gets the same report alone as among the others', async () => {
  const files = {
    ...changed('lloyd', 'assign', 'for (;;);'),
    'inertia.ts': withPrelude('inertia', 'inertia', 'return 1;'),
  };
  const together = await grade(submit(files), builtIn, { lessons: ['lloyd', 'inertia', 'elbow'] });
  expect(await gradeFiles(files, 'inertia')).toEqual(together.lessons[1]);
  expect(await gradeFiles(files, 'elbow')).toEqual(together.lessons[2]);
});

test('a judge that throws ends the grading, and costs no points', async () => {
  const [task] = await builtIn.lessons[0].grader();
  const checks = [{ ...task.checks[0], judge: () => null.length }];
  const broken = { lessons: [{ id: 'warmup', grader: async () => [{ ...task, checks }] }] };
  await expect(grade(submit(solutions), broken)).rejects.toThrow(TypeError);
});
