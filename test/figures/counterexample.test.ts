import { expect, test } from 'vitest';
import { drawFailingCall } from '../../lessons/counterexample';
import { words } from '../../src/grading/values/show';

const points = [
  [0, 0],
  [4, 1],
];
const centroids = [
  [0, 1],
  [5, 5],
];

function plotsOf(given: object, returned: unknown, reference?: unknown) {
  return drawFailingCall({ given: { ...given }, returned, reference });
}

test('returned labels colour the points, beside the expected ones', () => {
  expect(plotsOf({ points, centroids }, [0, 1], [0, 0])).toMatchObject([
    { title: 'You returned', labels: [0, 1], centroids },
    { title: 'Expected', labels: [0, 0], centroids },
  ]);
});

test('a list that is no labelling leaves the input as it was', () => {
  const plots = plotsOf({ points, labels: [0, 0], centroids }, [17, 0], [18, 0]);
  expect(plots).toMatchObject([{ title: 'The input', labels: [0, 0] }]);
});

test('rows are points after a scaler, and centroids otherwise', () => {
  expect(plotsOf({ points, scaler: {} }, centroids)[1]).toMatchObject({ points: centroids });
  expect(plotsOf({ points, k: 2 }, centroids)[1]).toMatchObject({ points, centroids });
});

test('a centroid that cannot be placed is left out, and said to be', () => {
  const returned = [
    [words('NaN'), 0],
    [2, 2],
  ];
  const [plot] = plotsOf({ points, labels: [1, 1], previous: centroids }, returned, centroids);
  expect(plot).toMatchObject({ centroids: [[2, 2]], residuals: false });
  expect(plot.note).toContain('not drawn: 1 row');
});

test('calls that are not about points on a line or in the plane get no picture', () => {
  expect(plotsOf({ points: [[1, 2, 3]], centroids: [[0, 0, 0]] }, [0])).toEqual([]);
  expect(plotsOf({ labels: [0, 1], truth: [1, 0] }, 0, 1)).toEqual([]);
});
