// The results that the lessons quote for the data that ships with the kit.
import { describe, expect, test } from 'vitest';
import { cancer, cancerSplit } from '../../datasets/cancer';
import { customerRecords } from '../../datasets/customers';
import { pickColumns, pickRows } from '../../datasets/dataset';
import { generateIncome, income } from '../../datasets/income';
import { flowerRecords, iris, irisSplit } from '../../datasets/iris';
import { blobs, noise, rings, stretched, unequal } from '../../datasets/shapes';
import { songRecords, songs } from '../../datasets/songs';
import { predictHeldOut } from '../../solutions/cancer';
import { segmentCustomers } from '../../solutions/customers';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { inertia } from '../../solutions/inertia';
import {
  adjustedRandIndex,
  clusterIris,
  confusionTable,
  matchedAccuracy,
} from '../../solutions/iris';
import { updateCentroids } from '../../solutions/lloyd';
import { kMeans } from '../../solutions/seeding';
import { bestKBySilhouette, silhouetteScore } from '../../solutions/silhouette';
import { compareScalings, varianceShares } from '../../solutions/songs';
import { seededRandom } from '../../src/grading/calls/random';
import { near } from './course';
import { againstChance, elbowOf, scalings } from './tables';

const random = () => seededRandom(1);

describe('lesson 5', () => {
  test('the curve of the scaled incomes', () => {
    const curve = inertiaCurve(scalings.minmax(income().points), 10, random());
    expect(curve.slice(0, 4)).toEqual([...near([13.7, 5.4], 1), ...near([0.8, 0.66], 2)]);
    expect(findElbow(curve)).toBe(3);
  });

  test('the rule misses the two kinds of tumour, and answers 4 for noise', () => {
    expect([3, 4]).toContain(elbowOf(scalings.minmax(cancer().points)));
    expect(elbowOf(noise().points)).toBe(4);
  });

  test('how often the rule finds the number of groups in 100 generated tables', () => {
    const found = { apart: 0, withoutLog: 0, overlapping: 0 };
    for (let seed = 0; seed < 100; seed++) {
      const groups = 2 + (seed % 5);
      const { points } = blobs({ count: 36, groups, spread: 0.5, seed });
      const curve = inertiaCurve(points, 10, seededRandom(seed));
      if (findElbow(curve) === groups) found.apart++;
      if (findElbow(curve.map((y) => Math.exp(y / curve[0]))) === groups) found.withoutLog++;
      const people = scalings.minmax(generateIncome(36, groups, seed).points);
      if (elbowOf(people, seed) === groups) found.overlapping++;
    }
    expect(found).toEqual({ apart: 100, withoutLog: 79, overlapping: 64 });
  });
});

test('lesson 6: the silhouette prefers two clusters of iris petals', () => {
  const petals = scalings.minmax(pickColumns(iris(), [2, 3]).points);
  const scores = [2, 3].map((k) => silhouetteScore(petals, kMeans(petals, k, random()).labels));
  expect(scores).toEqual(near([0.74, 0.68], 2));
  expect(bestKBySilhouette(petals, 10, random())).toBe(2);
});

test('lesson 7: the iris clusters', () => {
  const { k, curve, labels } = clusterIris(flowerRecords(), random());
  const { classes } = iris();
  expect(k).toBe(3);
  expect(curve[2]).toBeCloseTo(1.701875, 6);
  expect(confusionTable(labels, classes).map(String).sort()).toEqual([
    '0,2,46',
    '0,48,4',
    '50,0,0',
  ]);
  expect(matchedAccuracy(labels, classes)).toBe(0.96);
  expect(adjustedRandIndex(labels, classes)).toBeCloseTo(0.8857, 4);
});

test('lesson 8: the five segments', () => {
  const { segments } = segmentCustomers(customerRecords(), random());
  expect(segments.map(({ size }) => size)).toEqual([76, 40, 34, 27, 23]);
  expect(segments.map((segment) => segment.income)).toEqual(near([55, 87, 89, 24, 26], 0));
  expect(segments.map((segment) => segment.spending)).toEqual(near([51, 84, 17, 21, 81], 0));
});

describe('lesson 9', () => {
  function rowsRight(data, split, part: 'train' | 'test') {
    const [train, asked] = [pickRows(data, split.train), pickRows(data, split[part])];
    const k = data.classNames.length;
    const predicted = predictHeldOut(train.points, train.classes, asked.points, k, random());
    return confusionTable(predicted, asked.classes).map((row, c) => row[c]);
  }

  test('with all columns', () => {
    expect(rowsRight(cancer(), cancerSplit, 'train')).toEqual([258, 132]);
    expect(rowsRight(cancer(), cancerSplit, 'test')).toEqual([86, 49]);
    expect(cancerSplit.test.filter((i) => cancer().classes[i] === 0)).toHaveLength(89);
  });

  test('with the first two columns', () => {
    expect(rowsRight(pickColumns(cancer(), [0, 1]), cancerSplit, 'train')).toEqual([247, 130]);
    expect(rowsRight(pickColumns(cancer(), [0, 1]), cancerSplit, 'test')).toEqual([84, 43]);
    expect(rowsRight(pickColumns(iris(), [0, 1]), irisSplit, 'test')).toEqual([15, 7, 10]);
  });
});

test('lesson 10: tidy clusters of songs that are not the genres', () => {
  expect(varianceShares(songs().points)[0]).toBeCloseTo(0.98, 2);
  const { raw, scaled } = compareScalings(songRecords(), random());
  expect(againstChance(raw, songs().classes)).toEqual(near([0.55, 0.42, 0.44, 0], 2));
  expect(againstChance(scaled, songs().classes)).toEqual(near([0.21, 0.43, 0.4, 0.01], 2));
  expect(matchedAccuracy(raw.labels.fill(0), songs().classes)).toBeCloseTo(0.72, 2);
});

test.each(Object.entries({ rings, stretched, unequal }))(
  'lesson 11: on %s, wrong clusters have less inertia than the true groups',
  (_, shape) => {
    const { points, classes } = shape();
    const found = kMeans(points, 3, random());
    const trueCentres = updateCentroids(points, classes, found.centroids);
    expect(matchedAccuracy(found.labels, classes)).toBeLessThan(0.8);
    expect(found.inertia).toBeLessThan(inertia(points, classes, trueCentres));
  },
);
