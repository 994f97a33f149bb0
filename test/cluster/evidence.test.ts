import { expect, test, vi } from 'vitest';
import { uniformBaseline } from '../../solutions/evidence';
import { UsageError } from '../../src/common/usage-error';
import { describeEvidence } from '../../src/kmeans/cluster/cautions';
import { clusterText, csvOf, threeBlobs } from './tables';

vi.mock('../../solutions/evidence', { spy: true });

test.each([90, 3000])('three blobs among %i rows are real and stable', async (rows) => {
  const result = await clusterText(threeBlobs(rows));
  expect(result.evidence).toMatchObject({
    isReal: true,
    isStable: true,
    rows: Math.min(rows, 500),
  });
  expect(describeEvidence(result).join('\n')).toMatch(/^Real\? Yes.*\nStable\? Yes/);
});

test.each([
  ['an even square', (_, __, random) => [random(), random()]],
  [
    'one slanted bell',
    (_, bell) =>
      Array(3)
        .fill(bell())
        .map((x) => x + bell() / 4),
  ],
  ['one long tail', (_, bell) => [Math.exp(bell()), Math.exp(bell())]],
])('the pieces of %s are not real', async (_, row) => {
  const { evidence } = await clusterText(csvOf(300, row), { k: 3 });
  expect(evidence).toMatchObject({ beatsNoise: false, isReal: false });
});

test('clusters that are only yes/no columns are not called real', async () => {
  const text = csvOf(200, (i, bell) => [i % 2, Number(i % 4 < 2), bell() + 20 * (i % 2)]);
  const result = await clusterText(text, { k: 4 });
  expect(describeEvidence(result)[0]).toMatch(/^Real\? Unsure.*codes/);
});

test('the pieces of a round cloud are not stable', async () => {
  const text = csvOf(300, (_, bell) => [bell(), bell(), bell(), bell()]);
  expect((await clusterText(text, { k: 3 })).evidence.isStable).toBe(false);
});

test('a hand-out without the lesson gives all the rest', async () => {
  const whole = await clusterText(threeBlobs(90));
  vi.mocked(uniformBaseline).mockImplementationOnce(() => {
    throw new UsageError('This needs the lesson evidence.');
  });
  const result = await clusterText(threeBlobs(90));
  expect(result).toEqual({ ...whole, evidence: null });
  expect(describeEvidence(result)).toEqual([]);
});
