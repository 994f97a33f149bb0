// The examples that the lessons work by hand, where the stubs' examples do not cover them.
import { expect, test } from 'vitest';
import { findElbow } from '../../solutions/elbow';
import { inertia, varianceExplained } from '../../solutions/inertia';
import { adjustedRandIndex } from '../../solutions/iris';
import { assign, lloyd } from '../../solutions/lloyd';
import { silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { near } from './course';
import { scalings } from './tables';

const rows = (...values: number[]) => values.map((value) => [value]);

test('lesson 1', () => {
  expect(scalings.minmax(rows(20, 30, 60))).toEqual(rows(0, 0.25, 1));
  expect(scalings.standard(rows(1, 3, 4, 5, 7))).toEqual(rows(-1.5, -0.5, 0, 0.5, 1.5));
});

test('lessons 2 and 3', () => {
  const points = rows(1, 3, 5, 11, 13);
  const { history, labels, centroids } = lloyd(points, rows(1, 4));
  expect(history).toEqual(near([rows(1, 4), rows(1, 8), rows(2, 9.67), rows(3, 12)], 2));
  const costs = history.map((step) => inertia(points, assign(points, step), step));
  expect(costs).toEqual(near([132, 47, 23.9, 10], 1));
  expect(varianceExplained(points, labels, centroids)).toBeCloseTo(1 - 10 / 107.2, 9);
});

test('lesson 2: moving the centre by t from the mean costs 3t² more', () => {
  for (const t of [-2, -1, 0, 1, 2.5]) {
    expect(inertia(rows(1, 2, 9), [0, 0, 0], rows(4 + t))).toBe(38 + 3 * t ** 2);
  }
});

test('lesson 4', () => {
  const corners = [0, 9].flatMap((x) => [0, 2].map((y) => [x, y]));
  const { labels, centroids } = lloyd(corners, corners.slice(0, 2));
  expect(inertia(corners, labels, centroids)).toBe(81);
});

test('lesson 5, without the log', () => {
  expect(findElbow([1024, 256, 16, 8, 4].map((y) => Math.exp(y / 1024)))).toBe(2);
});

test('lesson 6', () => {
  const points = rows(0, 2, 6, 10);
  expect(silhouetteSamples(points, [0, 0, 1, 1])).toEqual(near([0.75, 0.667, 0.2, 0.556], 3));
  expect(silhouetteScore(points, [0, 0, 1, 1])).toBeCloseTo(0.543, 3);
});

test('lesson 7', () => {
  expect(adjustedRandIndex([1, 1, 0, 0, 2], [0, 0, 1, 1, 1])).toBeCloseTo(1.2 / 2.2, 9);
});

test('lesson 11', () => {
  expect(lloyd(rows(1, 2, 4, 20, 22, 90), rows(0, 30)).centroids).toEqual(rows(9.8, 90));
});
