import { describe, expect, test } from 'vitest';
import { firstProblem } from '../../src/grading/report';
import { gradeFiles, solutions, withPrelude } from '../support';

async function problemWith(lesson, fn, code) {
  const files = { ...solutions, [`${lesson}.ts`]: withPrelude(lesson, fn, code) };
  return firstProblem(await gradeFiles(files, lesson));
}

describe('a result of the wrong type is named in any function', () => {
  test.each([
    ['returns-nothing', 'customers', 'segmentCustomers', 'return;'],
    ['js-field-missing', 'scaling', 'fitMinMax', 'return { offset: points[0], scales: [] };'],
    ['js-entry-undefined', 'lloyd', 'assign', 'return points.map(() => {});'],
    ['js-map-over-holes', 'elbow', 'inertiaCurve', 'return Array(maxK).map(() => 1);'],
    ['js-text-for-number', 'inertia', 'inertia', 'return 0 + points[0];'],
    [
      'js-list-for-number',
      'seeding',
      'randomCentroids',
      'return points.slice(0, k).map((p) => [p]);',
    ],
    ['js-number-for-list', 'songs', 'inlierRows', 'return 0;'],
    ['js-object-for-part', 'elbow', 'inertiaCurve', 'return [kMeans(points, 1, random)];'],
    ['js-field-missing', 'scaling', 'fitMinMax', 'return { min: [], max: [] };'],
    ['js-list-for-object', 'songs', 'quartiles', 'return [1, 2, 3];'],
    ['js-collection-for-list', 'songs', 'inlierRows', 'return new Set(points.keys());'],
    ['js-function-for-value', 'inertia', 'inertia', 'return clusterInertias;'],
    ['js-adds-undefined', 'iris', 'matchedAccuracy', 'return 1 / labels.lenght;'],
    ['js-infinity', 'lloyd', 'squaredDistance', 'return Math.min();'],
  ])('%s', async (id, lesson, fn, code) => {
    expect((await problemWith(lesson, fn, code)).mistake.id).toBe(id);
  });

  test.each([
    ['few inputs show it', 'if (a[0] === 0) return;'],
    ['it throws', 'return nowhere;'],
  ])('but not when %s', async (_, code) => {
    expect((await problemWith('lloyd', 'squaredDistance', code)).mistake).toBeUndefined();
  });
});

test.each([
  ['weighted-fixed-answer', 'seeding', 'pickWeighted', 'return weights.length - 1;'],
  ['weighted-fixed-answer', 'seeding', 'pickWeighted', 'return 0;'],
  ['js-finds-nothing', 'lloyd', 'assign', 'return points.map(() => -1);'],
])('a fixed answer is not blamed on one of its many causes: %s', async (id, lesson, fn, code) => {
  expect((await problemWith(lesson, fn, code)).mistake.id).toBe(id);
});

test.each([
  [
    /only `scale` was ever wrong. There, every number .* was 7/,
    'scaling',
    'fitMinMax',
    'const offset = points[0].map((_, j) => Math.min(...column(points, j))); return { offset, scale: offset.map(() => 7) };',
  ],
  [/always had no entries/, 'lloyd', 'assign', 'return [];'],
  [/as many entries as `centroids`/, 'lloyd', 'assign', 'return centroids.map(() => 0);'],
  [
    /first entry was always right/,
    'scaling',
    'transform',
    'points = points.map((p, i) => p.map((x) => x + i));',
  ],
])('with no name for it, a pattern is described: %s', async (symptom, lesson, fn, code) => {
  const problem = await problemWith(lesson, fn, code);
  expect([problem.mistake, problem.symptom]).toEqual([undefined, expect.stringMatching(symptom)]);
});
