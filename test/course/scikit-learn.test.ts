import { describe, expect, test } from 'vitest';
import { cancerSplit } from '../../datasets/cancer';
import { inertia } from '../../solutions/inertia';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { lloyd } from '../../solutions/lloyd';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { encodeLabels } from '../../solutions/songs';
import { seededRandom } from '../../src/grading/calls/random';
import recorded from '../fixtures/scikit-learn.json';
import { near, read } from './course';
import { outside, pointsOf, readOutside, rowsOf, scalings } from './tables';

function expectSameResults({ columns, label, rows: which, k, cases }, csv: string) {
  const all = rowsOf(csv);
  const rows =
    which === 'train'
      ? cancerSplit.train.map((i) => all[i])
      : all.filter((row) => columns.every((name) => typeof row[name] === 'number'));

  for (const [scaling, { lloyd: theirs, best_at_k: best }] of Object.entries(cases)) {
    const points = scalings[scaling](pointsOf(rows, columns));
    const start = theirs.init_rows.map((i) => points[i]);
    const { labels, centroids } = lloyd(points, start);
    expect(labels).toEqual(theirs.labels);
    expect(centroids).toEqual(near(theirs.centroids));
    expect(inertia(points, labels, centroids) / theirs.inertia).toBeCloseTo(1, 9);
    expect(silhouetteScore(points, labels)).toBeCloseTo(theirs.silhouette, 7);
    expect(silhouetteSamples(points, labels).slice(0, 5)).toEqual(
      near(theirs.silhouette_samples_first5, 7),
    );
    const ratio = kMeans(points, k, seededRandom(1)).inertia / best.inertia;
    expect(Math.abs(ratio - 1)).toBeLessThan(0.01);

    if (label === null) continue;
    const truth = encodeLabels(rows.map((row) => row[label])).codes;
    expect(matchedAccuracy(labels, truth)).toBeCloseTo(theirs.accuracy, 9);
    expect(adjustedRandIndex(labels, truth)).toBeCloseTo(theirs.ari, 9);
  }
}

describe('the reference agrees with scikit-learn', () => {
  const edge = recorded.edge_cases;

  test.each(Object.entries(recorded.datasets))('on %s', (_, dataset) => {
    expectSameResults(dataset, read(`datasets/${dataset.file}`));
  });

  test.skipIf(!outside)('on the data in KMEANS_KIT_OUTSIDE_DATA', () => {
    const datasets = Object.values(JSON.parse(readOutside('golden.json')).datasets);
    expect(datasets).not.toHaveLength(0);
    for (const dataset of datasets) expectSameResults(dataset, readOutside(dataset.file));
  });

  test.each([
    [fitMinMax, edge.constant_column_minmax],
    [fitStandard, edge.constant_column_standard],
  ])('on a constant column and a new row, with %o', (fit, { X, out, new: fresh, new_out }) => {
    expect(transform([...X, ...fresh], fit(X))).toEqual(near([...out, ...new_out]));
  });

  test('on a constant column whose computed mean is not exact', () => {
    expect(fitStandard([[0.1], [0.1], [0.1]]).scale).toEqual([1]);
  });

  test('on the silhouette of a lone point, and of coinciding points', () => {
    for (const { X, labels, samples } of [edge.silhouette_singleton, edge.silhouette_a_b_zero]) {
      expect(silhouetteSamples(X, labels)).toEqual(near(samples));
    }
  });

  test('on a loop that runs out of updates', () => {
    const { X, init, max_iter, centroids, labels } = edge.kmeans_max_iter_1;
    expect(lloyd(X, init, max_iter)).toMatchObject({ centroids, labels, converged: false });
  });

  test.each(edge.ari)('on the adjusted Rand index of $a and $b', ({ a, b, ari }) => {
    expect(adjustedRandIndex(a, b)).toBeCloseTo(ari, 9);
  });
});
