import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjustedRandIndex } from '../../solutions/iris';
import { builtIn } from '../../src/kmeans/course';
import { captionOf } from '../../src/kmeans/playground/caption';
import { planeOf, startOf, viewWith } from '../../src/kmeans/playground/data';
import { firstDifference } from '../../src/kmeans/playground/difference';
import { digitsFor, numberText } from '../../src/kmeans/playground/digits';
import { exhibitOf, EXHIBITS } from '../../src/kmeans/playground/exhibits';
import { referenceRun } from '../../src/kmeans/playground/run';
import {
  changed,
  DEFAULT_SETUP,
  isCutShort,
  linkTo,
  setupFrom,
} from '../../src/kmeans/playground/setup';
import { studentRun } from '../../src/kmeans/playground/student-run';
import { solutions, stubs, submit, withPrelude } from '../support';

const queryOf = (link: string) => new URLSearchParams(link.split('?')[1]);

/** Where a linked set-up ends, and how well that fits its groups, in which point i is of group i % n. */
function outcome(title: string, change = {}) {
  const setup = {
    ...setupFrom(queryOf(linkTo(EXHIBITS.find((each) => each.title === title)!.setup))),
    ...change,
  };
  const { points } = planeOf(setup);
  const { labels, inertia } = referenceRun(points, startOf(setup, points)).steps.at(-1)!;
  return {
    labels,
    inertia,
    fit: adjustedRandIndex(
      labels,
      points.map((_, i) => i % setup.groups),
    ),
  };
}

test('each set-up makes its point', () => {
  expect(outcome('Watch k-means at work').fit).toBeGreaterThan(0.95);
  expect(outcome('Unscaled data').fit).toBeLessThan(0.6);
  expect(outcome('Unscaled data', { scaled: true }).fit).toBe(1);
  expect(outcome('A bad start').inertia).toBeGreaterThan(
    5 * outcome('A bad start', { start: 'plusplus' }).inertia,
  );
  const { labels, fit } = outcome('An outlier');
  expect(labels.filter((label) => label === labels.at(-1))).toHaveLength(1);
  expect(fit).toBeLessThan(0.6);
  expect(outcome('An outlier', { outlier: false }).fit).toBe(1);
  expect(outcome('Rings').fit).toBeLessThan(0.1);
  expect(outcome('Stretched clusters').fit).toBeLessThan(0.3);
  const inertias = [2, 3, 4, 5, 6, 7].map((k) => outcome('Too many clusters', { k }).inertia);
  expect(inertias).toEqual(inertias.toSorted((a, b) => b - a));
  const irises = outcome('Iris petals').labels;
  expect(irises.map((label) => label === irises[0])).toEqual(irises.map((_, i) => i < 50));
  expect(builtIn.lessons.map(({ id }) => id)).toEqual(
    expect.arrayContaining(EXHIBITS.flatMap((each) => each.lessons)),
  );
});

test('any address gives a set-up that runs, and whose link leads back to it', async () => {
  const value = fc.oneof(
    fc.string(),
    fc.double().map(String),
    fc.constantFrom(
      'iris',
      'tiny',
      '1,2_3,4_5,6_end',
      'drawn',
      'income',
      'huddled',
      'true',
      '__proto__',
    ),
  );
  await fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_SETUP)), value), (query) => {
      const setup = setupFrom(new URLSearchParams(query));
      const { points } = planeOf(setup);
      expect(referenceRun(points, startOf(setup, points)).steps[0].centroids).toHaveLength(
        points.length < setup.k ? 0 : setup.k,
      );
      expect(setupFrom(queryOf(linkTo(setup)), setup.points)).toEqual(setup);
    }),
    { seed: 1, numRuns: 60 },
  );
});

const coordinate = fc.double({ min: -1e30, max: 1e30, noNaN: true }).map((x) => x + 0);
const place = fc.tuple(coordinate, coordinate);

test('an address holds a drawing and its centroids exactly, and shows when it was cut', async () => {
  await fc.assert(
    fc.property(
      fc.array(place),
      fc.array(place, { minLength: 1, maxLength: 7 }),
      fc.nat(),
      (points, centroids, at) => {
        const setup = {
          ...DEFAULT_SETUP,
          data: 'drawn',
          k: centroids.length,
          points,
          centroids,
        } as const;
        const link = linkTo(setup);
        expect(setupFrom(queryOf(link), [[9, 9]])).toEqual(setup);
        expect(isCutShort(queryOf(link))).toBe(false);
        const length = link.split('points=')[1].length;
        expect(isCutShort(queryOf(link.slice(0, -1 - (at % length))))).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test('an address of version 0.1 gives the run that it gave then, or the saved drawing', () => {
  const setup = setupFrom(queryOf('#/playground?groups=4&spread=0.8&k=4&seed=4'));
  expect(exhibitOf(setup)?.title).toBe('A bad start');
  expect(setupFrom(queryOf('#/playground?data=drawn'), [[1, 2]]).points).toEqual([[1, 2]]);
});

test('the view holds every drawn point and placed centroid', async () => {
  await fc.assert(
    fc.property(fc.array(place), fc.array(place), (points, centroids) => {
      const { x, y } = viewWith(
        planeOf({ ...DEFAULT_SETUP, data: 'drawn', points }).view,
        centroids,
      );
      return [...points, ...centroids].every(
        ([a, b]) => x[0] <= a && a <= x[1] && y[0] <= b && b <= y[1],
      );
    }),
    { seed: 1 },
  );
});

test('a change ends an exhibit, and centroids placed by hand outlast only a drawing or other code', () => {
  const setup = { ...DEFAULT_SETUP, ...EXHIBITS.find((each) => each.setup.centroids).setup };
  expect(exhibitOf(setup)?.title).toBe('Check a step by hand');
  expect(exhibitOf(changed(setup, { k: 3 }))).toBeUndefined();
  const changes = [{ points: [] }, { code: 'mine' }, { k: 3 }, { start: 'plusplus' }, { seed: 2 }];
  expect(changes.map((change) => changed(setup, change).centroids.length)).toEqual([2, 2, 0, 0, 0]);
});

test('inertias that differ read differently', () => {
  for (const values of [
    [4_512_345_678, 4_512_345_001],
    [1.70187, 1.70189],
    [12, 7.5],
  ]) {
    expect(values.map((value) => numberText(value, digitsFor(values)))).toEqual(
      values.map((value) => value.toLocaleString('en-US', { maximumFractionDigits: 5 })),
    );
  }
});

const right = solutions['lloyd.ts'];
const returning = (field: string) =>
  right.replace('converged, history };', `converged, history, ...{ ${field} } };`);

async function runOf(code: string) {
  const setup = { ...DEFAULT_SETUP, start: 'huddled' } as const;
  const { points } = planeOf(setup);
  const initial = startOf(setup, points);
  return { points, initial, run: await studentRun(submit({ 'lloyd.ts': code }), points, initial) };
}

test.each([
  ['the solution', right, undefined, undefined],
  [
    'a loop that records its idle update',
    right.replace('return { centroids, labels,', 'history.push(centroids); $&'),
    undefined,
    undefined,
  ],
  [
    'no loop yet',
    withPrelude('lloyd', 'lloyd', "throw new Error('TODO');"),
    undefined,
    /take turns/,
  ],
  ['the stub', stubs['lloyd.ts'], [1, /has stopped/], /assign: Not written yet/],
  [
    'a wrong distance',
    withPrelude('lloyd', 'squaredDistance', 'return Math.abs(a[0] - b[0]);'),
    [1, /labels differ/],
    undefined,
  ],
  [
    'an update that stays',
    withPrelude('lloyd', 'updateCentroids', 'return previous;'),
    [2, /has stopped/],
    undefined,
  ],
  [
    'a loop that ends early',
    withPrelude('lloyd', 'lloyd', 'maxIterations = 1;'),
    [4, /has stopped/],
    undefined,
  ],
  [
    'a wrong flag',
    returning('converged: false'),
    [expect.any(Number), /converged: false/],
    undefined,
  ],
  [
    'no start in the history',
    returning('history: history.slice(1)'),
    undefined,
    /`history` is wrong: its first/,
  ],
  [
    'no end in the history',
    returning('history: [initial]'),
    undefined,
    /`history` is wrong: its last/,
  ],
  [
    'a gap in the history',
    returning('history: [initial, centroids]'),
    undefined,
    /`history` is wrong: it skips/,
  ],
  [
    'labels that are no indices',
    withPrelude('lloyd', 'assign', 'return points.map(() => 9);'),
    [1, /has stopped/],
    /index of a centroid/,
  ],
])('side by side with %s', async (_, code, expected, remark) => {
  const { points, initial, run } = await runOf(code);
  const difference = firstDifference(points, referenceRun(points, initial), run);
  expect(difference && [difference.step, difference.message]).toEqual(
    expected && [expected[0], expect.stringMatching(expected[1])],
  );
  expect(run.remark).toEqual(remark && expect.stringMatching(remark));
});

test.each([
  ['the solution', right, 2, /^Update. Each centroid moves to the mean/],
  ['the solution', right, -1, /^Converged. No point changes/],
  [
    'a wrong flag',
    returning('converged: false'),
    -1,
    /^Stopped.*but `lloyd` returned `converged: false`/,
  ],
  [
    'a loop that ends early',
    withPrelude('lloyd', 'lloyd', 'maxIterations = 1;'),
    -1,
    /^Stopped.*would go on.*and `lloyd`/,
  ],
  [
    'an update that stays',
    withPrelude('lloyd', 'updateCentroids', 'return previous;'),
    -1,
    /^Stopped.*would go on.*converged: true/,
  ],
  [
    'a wrong mean',
    right.replace('x / sizes[c]', 'x / (sizes[c] + 1)'),
    2,
    /but the mean of its points is/,
  ],
  [
    'a wrong distance',
    withPrelude('lloyd', 'squaredDistance', 'return Math.abs(a[0] - b[0]);'),
    1,
    /not given to the nearest/,
  ],
])('the caption says what %s did', async (_, code, step, expected) => {
  const { points, run } = await runOf(code);
  expect(captionOf(points, run, step < 0 ? run.steps.length - 1 : step).join(' ')).toMatch(
    expected,
  );
});
