import { expect, test } from 'vitest';
import { cautions } from '../../src/kmeans/cluster/cautions';
import { referenceEngine } from '../../src/kmeans/cluster/engine';
import { clusterText, csvOf, threeBlobs } from './tables';

const rareFlags = (rows, seed) =>
  csvOf(
    rows,
    (i, bell, random) => [
      ...Array.from({ length: 8 }, () => 0.6 * bell() + (i % 2)),
      ...[0.07, 0.07, 0.06, 0.05, 0.013, 0.009].map((rate) => Number(random() < rate)),
    ],
    seed,
  );

function expectFalling({ trials, inertia, k }) {
  const curve = trials.map((trial) => trial.inertia);
  expect(curve).toEqual(curve.toSorted((a, b) => b - a));
  expect(inertia).toBeLessThanOrEqual(curve[Math.min(k, curve.length) - 1] * (1 + 1e-9));
}

test.each([1, 2, 3])('inertia never rises with k among rare flags (seed %i)', async (seed) => {
  expectFalling(await clusterText(rareFlags(2300, seed), { k: 9 }));
});

test.each([200, 2300])(
  'nor in %i rows when restarts are unlucky at every other k',
  async (rows) => {
    const unlucky = {
      ...referenceEngine,
      kMeans: (points, k, ...rest) =>
        k % 2 === 0
          ? referenceEngine.lloyd(points, points.toSorted((a, b) => a[0] - b[0]).slice(0, k))
          : referenceEngine.kMeans(points, k, ...rest),
    };
    expectFalling(await clusterText(rareFlags(rows, 1), { k: 12 }, unlucky));
  },
);

test('names columns of codes, and their share of the split', async () => {
  const text = csvOf(60, (i, bell) => [
    1 + (i % 2),
    10 * (1 + (i % 3)),
    bell() + 50 * (i % 2),
    i * i,
  ]);
  const result = await clusterText(text, { k: 2 });
  expect(result.codes).toEqual([
    { column: 'x0', share: expect.closeTo(0.5, 1) },
    { column: 'x1', share: expect.closeTo(0) },
  ]);
  expect(cautions(result)[0]).toMatch(/^x0, x1 look like codes.* 50% of the split/);
});

test.each([
  [200, 2, [77]],
  [200, undefined, [77]],
  [25, 2, [3]],
  [3000, 3, [5, 2000]],
])('of %i rows at k = %s, names the far ones by their lines', async (rows, k, lines) => {
  const text = csvOf(rows, (i, _, random) =>
    lines.includes(i + 2) ? [900 + i, 900] : [random(), random()],
  );
  const result = await clusterText(text, { k });
  expect(result.farLines).toEqual(lines);
  expect(cautions(result).join()).toContain(lines.join(', '));
  expect(cautions(result).join()).not.toContain('run into each other');
});

test('has no doubts about plain blobs', async () => {
  expect(cautions(await clusterText(threeBlobs(300)))).toEqual([]);
});
