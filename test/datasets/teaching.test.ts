import { expect, test } from 'vitest';
import { customerRecords } from '../../datasets/customers';
import { income } from '../../datasets/income';
import { songRecords, songs } from '../../datasets/songs';
import { segmentCustomers } from '../../solutions/customers';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { matchedAccuracy } from '../../solutions/iris';
import { fitMinMax, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { compareScalings, inlierRows, varianceShares } from '../../solutions/songs';
import { seededRandom } from '../../src/grading/calls/random';

// Each generated stand-in must teach what the real file teaches.

const people = income().points;
const scaled = transform(people, fitMinMax(people));
const groups = people.map((_, i) => i % 3);
const threeClusters = (points: number[][]) => kMeans(points, 3, seededRandom(1));

test('scaled, the income groups are found exactly, and the elbow counts them', () => {
  expect(matchedAccuracy(threeClusters(scaled).labels, groups)).toBe(1);
  expect(findElbow(inertiaCurve(scaled, 10, seededRandom(1)))).toBe(3);
});

test('unscaled, k-means sees income alone and misplaces a quarter of the people', () => {
  const { labels } = threeClusters(people);
  const byIncome = threeClusters(people.map(([, earned]) => [earned])).labels;
  expect(matchedAccuracy(labels, byIncome)).toBe(1);
  expect(matchedAccuracy(labels, groups)).toBeLessThan(0.75);
});

test('on scaled income, a bad start ends at 5 times the best inertia or more', () => {
  const runs = Array.from({ length: 100 }, (_, i) => kMeans(scaled, 3, seededRandom(i), 1).inertia);
  expect(Math.max(...runs) / threeClusters(scaled).inertia).toBeGreaterThan(5);
});

test('the customers form five segments, the largest in the middle', () => {
  const { segments } = segmentCustomers(customerRecords(), seededRandom(1));
  expect(segments).toHaveLength(5);
  expect(segments[0].income).toBeCloseTo(55, -1);
  expect(segments[0].spending).toBeCloseTo(50, -1);
});

test('the songs form tidy clusters of popularity that are not the genres', () => {
  const { points, classes } = songs();
  const { raw, scaled } = compareScalings(songRecords(), seededRandom(1));
  const alwaysTheLargestGenre = classes.filter((genre) => genre === 0).length / classes.length;
  expect(varianceShares(points)[0]).toBeCloseTo(0.98, 2);
  expect(alwaysTheLargestGenre).toBeCloseTo(0.72, 2);
  expect(raw.silhouette).toBeCloseTo(0.55, 1);
  expect(scaled.silhouette).toBeCloseTo(0.22, 1);
  expect(Math.max(raw.accuracy, scaled.accuracy)).toBeLessThan(0.5);
  expect(points.length - inlierRows(points).length).toBeGreaterThan(10);
});
