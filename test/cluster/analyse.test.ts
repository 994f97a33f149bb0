import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { kmeans } from 'ml-kmeans';
import { describe, expect, test } from 'vitest';
import { inertia } from '../../solutions/inertia';
import { matchedAccuracy } from '../../solutions/iris';
import { assign, updateCentroids } from '../../solutions/lloyd';
import { studentEngine } from '../../src/kmeans/cluster/student-engine';
import { agreementOf, classesOf } from '../../src/kmeans/cluster/truth';
import { solutions, stubs, submit, withPrelude } from '../support';
import { clusterText, csvOf, threeBlobs } from './tables';

const pointsIn = (text) =>
  text
    .split('\n')
    .slice(1)
    .map((line) => line.split(',').map(Number));

test.each([90, 6000])('finds three blobs among %i rows, in the units of the file', async (rows) => {
  const result = await clusterText(threeBlobs(rows));
  expect(result).toMatchObject({ k: 3, chosenBy: 'elbow', silhouetteK: 3, hasClearClusters: true });
  expect(result.labels).toEqual(Array.from({ length: rows }, (_, i) => i % 3));
  expect(result.centroids.flat().map((x) => Math.abs(Math.round(x)))).toEqual([
    0, 0, 12, 12, 24, 0,
  ]);
  expect(result.sampling !== null).toBe(rows > 2000);
});

test.each([
  ['an even square', (_, __, random) => [random(), random()]],
  ['an even line', (_, __, random) => [random()]],
  ['one bell', (_, bell) => [bell(), bell(), bell()]],
  ['one lopsided bell', (_, bell) => [Math.exp(bell() / 2)]],
])('%s has no clear clusters', async (_, row) => {
  expect((await clusterText(csvOf(400, row))).hasClearClusters).toBe(false);
});

test.each([
  ['20 even rows', 20, (_, __, random) => [random(), random()], [0, 2]],
  ['50 long-tailed rows', 50, (_, bell) => [Math.exp(bell()), Math.exp(bell())], [0, 2]],
  [
    '20 rows in two groups',
    20,
    (i, bell) => [bell() + 7 * (i % 2), bell() + 7 * (i % 2)],
    [19, 20],
  ],
])('of 20 tables of %s, nearly all are judged rightly', async (_, rows, row, [fewest, most]) => {
  let clear = 0;
  for (let seed = 1; seed <= 20; seed++) {
    if ((await clusterText(csvOf(rows, row, seed))).hasClearClusters) clear++;
  }
  expect(clear).toBeGreaterThanOrEqual(fewest);
  expect(clear).toBeLessThanOrEqual(most);
});

test('any small table ends at a fixed point of Lloyd, or has too few distinct rows', async () => {
  const cell = fc.integer({ min: -3, max: 3 });
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 2, maxLength: 14 });
  const given = fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined });
  const property = fc.asyncProperty(rows, given, async (points, k) => {
    const run = clusterText(['a,b,c', ...points].join('\n'), {
      k,
      columns: 'a,b,c',
      scale: 'none',
    });
    if (k > new Set(points.map(String)).size) {
      await expect(run).rejects.toThrow(/distinct row/);
      return;
    }
    const { labels, centroids, sizes, ...result } = await run;
    expect(result.inertia).toBeCloseTo(inertia(points, assign(points, centroids), centroids));
    expect(updateCentroids(points, labels, centroids).flat()).toEqual(
      centroids.flat().map((x) => expect.closeTo(x)),
    );
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

describe('sampling', () => {
  test.each([undefined, 4])('keeps three far rows in 30,000, with k = %s', async (k) => {
    const text = csvOf(30_000, (i, bell) =>
      i % 10_000 === 77 ? [bell(), 700 + bell()] : [bell() + 15 * (i % 3), bell()],
    );
    expect((await clusterText(text, { k, scale: 'none' })).sizes).toEqual([9999, 9999, 9999, 3]);
  });

  test('counts the distinct rows of the whole table', async () => {
    const text = csvOf(30_000, (i) => (i % 10_000 === 5 ? [i, 1, 2] : [0, 0, 0]));
    const result = await clusterText(text, { k: 4 });
    expect(result.sizes).toEqual([29_997, 1, 1, 1]);
    await expect(clusterText(text, { k: 5 })).rejects.toThrow('only 4 distinct rows');
    expect(await clusterText(text)).toMatchObject({ k: 4, chosenBy: 'distinct rows' });
  });

  test('comes within 1% of the best of 25 ml-kmeans runs on long-tailed data', async () => {
    const text = csvOf(4500, (_, bell) => Array.from({ length: 30 }, () => Math.exp(2 * bell())));
    const points = pointsIn(text);
    const costs = Array.from({ length: 25 }, (_, run) => {
      const { clusters, centroids } = kmeans(points, 3, { seed: run + 1 });
      return inertia(points, clusters, centroids);
    });
    const result = await clusterText(text, { k: 3, scale: 'none' });
    expect(result.inertia).toBeLessThan(1.01 * Math.min(...costs));
  });
});

describe('--truth', () => {
  test("agrees with the lesson's accuracy", async () => {
    const pairs = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1 });
    const property = fc.property(pairs, (rows) => {
      const [labels, truth] = [0, 1].map((j) => rows.map((row) => row[j]));
      const classes = classesOf({ column: 't', cells: truth.map(String) });
      return agreementOf(labels, 5, classes).accuracy === matchedAccuracy(labels, truth);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('scores many classes, however spelt, and skips unknown ones', () => {
    const names = Array.from({ length: 30 }, (_, i) => `${i} é`);
    const cells = [
      ...names,
      ...names.map((name) => ` ${name.toUpperCase().normalize('NFD')}.`),
      'NA',
    ];
    const labels = cells.map((_, i) => i % 30);
    expect(agreementOf(labels, 30, classesOf({ column: 't', cells }))).toMatchObject({
      scored: 60,
      accuracy: 1,
      ari: 1,
    });
  });
});

describe("the student's own code", () => {
  const clusterWith = (files, rows = 30) =>
    clusterText(threeBlobs(rows), { k: 3 }, studentEngine(submit(files)));

  test('gives what the reference gives', async () => {
    expect(await clusterWith(solutions, 2400)).toEqual(
      await clusterText(threeBlobs(2400), { k: 3 }),
    );
  });

  test('names what is not written yet', async () => {
    await expect(clusterWith(stubs)).rejects.toThrow(/TODO at seeding.ts:\d+/);
  });

  test.each([
    ['for (;;);', /ran out of time/],
    ['return { centroids: [[NaN, 0]], labels: [] };', /centroids\[0\]\[0\] is NaN/],
    ['return { centroids: [], labels: [] };', /did not return 1 centroid of 2 numbers/],
    ['return { centroids: [[0, 0]], labels: points.map(() => 0.5) };', /index of a centroid/],
    ['return { centroids: [points[0]], labels: points.map(() => 0) };', /not the means/],
    [
      'if (k > 1) return { centroids: points.slice(0, k), labels: points.map(() => 0) };',
      /nearest/,
    ],
    ['return { centroids: Array(k).fill([0, 0]), labels: points.map(() => 0) };', /same point/],
  ])('is not trusted: %s', async (code, message) => {
    const files = { ...solutions, 'seeding.ts': withPrelude('seeding', 'kMeans', code) };
    await expect(clusterWith(files)).rejects.toThrow(message);
  });
});

const outside = process.env.KMEANS_KIT_OUTSIDE_DATA;

describe.skipIf(!outside)('real tables (skipped without KMEANS_KIT_OUTSIDE_DATA)', () => {
  const text = (name) => readFileSync(join(outside, name), 'utf8');

  test('the mall has five segments', async () => {
    const columns = 'Annual Income (k$),Spending Score (1-100)';
    const result = await clusterText(text('Mall_Customers.csv'), { columns });
    expect(result).toMatchObject({ rows: 200, k: 5, hasClearClusters: true });
    const raw = await clusterText(text('Mall_Customers.csv'), { columns, scale: 'none' });
    expect(raw.inertia).toBeCloseTo(44448.455, 2);
  });

  test('the penguins fall into their three species', async () => {
    const columns = 'bill_length_mm,bill_depth_mm,flipper_length_mm,body_mass_g';
    const result = await clusterText(text('penguins.csv'), { columns, truth: 'species' });
    expect(result).toMatchObject({ rows: 342, k: 3, hasClearClusters: true });
    expect(result.accuracy).toBeCloseTo(0.915, 3);
  });
});
