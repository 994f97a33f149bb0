import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjustedRandIndex } from '../../solutions/iris';
import { builtIn } from '../../src/kmeans/course';
import { planeOf, startOf } from '../../src/kmeans/playground/data';
import { firstDifference } from '../../src/kmeans/playground/difference';
import { EXHIBITS } from '../../src/kmeans/playground/exhibits';
import { referenceRun } from '../../src/kmeans/playground/run';
import { DEFAULT_SETUP, linkTo, setupFrom } from '../../src/kmeans/playground/setup';
import { studentRun } from '../../src/kmeans/playground/student-run';
import { solutions, stubs, submit, withPrelude } from '../support';

const queryOf = (link: string) => new URLSearchParams(link.split('?')[1]);

/** Where a linked set-up ends, and how well that fits its groups, in which point i is of group i % n. */
function outcome(title: string, change = {}) {
  const setup = {
    ...setupFrom(queryOf(linkTo(EXHIBITS.find((each) => each.title === title)!.setup))),
    ...change,
  };
  const { points } = planeOf(setup, []);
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
    fc.constantFrom('iris', 'drawn', 'income', 'huddled', 'true', '__proto__'),
  );
  await fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_SETUP)), value), (query) => {
      const setup = setupFrom(new URLSearchParams(query));
      const { points } = planeOf(setup, []);
      expect(referenceRun(points, startOf(setup, points)).steps[0].centroids).toHaveLength(
        points.length && setup.k,
      );
      expect(setupFrom(queryOf(linkTo(setup)))).toEqual(setup);
    }),
    { seed: 1, numRuns: 60 },
  );
});

const right = solutions['lloyd.ts'];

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
    'labels that are no indices',
    withPrelude('lloyd', 'assign', 'return points.map(() => 9);'),
    [1, /has stopped/],
    /index of a centroid/,
  ],
])('side by side with %s', async (_, code, expected, remark) => {
  const setup = { ...DEFAULT_SETUP, start: 'huddled' } as const;
  const { points } = planeOf(setup, []);
  const initial = startOf(setup, points);
  const run = await studentRun(submit({ 'lloyd.ts': code }), points, initial);
  const difference = firstDifference(points, referenceRun(points, initial), run);
  expect(difference && [difference.step, difference.message]).toEqual(
    expected && [expected[0], expect.stringMatching(expected[1])],
  );
  expect(run.remark).toEqual(remark && expect.stringMatching(remark));
});
