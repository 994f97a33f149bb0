import { describe, expect, test } from 'vitest';
import { datasets } from '../../datasets';
import { cancer, cancerSplit } from '../../datasets/cancer';
import { iris, irisSplit } from '../../datasets/iris';
import { blobs, rings, shapes, stretched, unequal } from '../../datasets/shapes';
import { matchedAccuracy } from '../../solutions/iris';
import { kMeans } from '../../solutions/seeding';
import { seededRandom } from '../../src/grading/calls/random';
import { valuesOf } from '../../src/scratch/library';

describe.each([
  { name: 'iris', data: iris, split: irisSplit, columns: 4, sizes: [50, 50, 50], held: 38 },
  { name: 'cancer', data: cancer, split: cancerSplit, columns: 30, sizes: [357, 212], held: 143 },
])('$name', ({ data, split, columns, sizes, held }) => {
  test('has all its rows, columns and classes', () => {
    const { points, classes, classNames } = data();
    expect(data().columns).toHaveLength(columns);
    expect(points.every((row) => row.length === columns && row.every(Number.isFinite))).toBe(true);
    expect(classNames.map((_, c) => classes.filter((code) => code === c).length)).toEqual(sizes);
  });

  test('is split so that each row is on one side', () => {
    expect(split.test).toHaveLength(held);
    expect([...split.train, ...split.test].sort((a, b) => a - b)).toEqual([
      ...data().points.keys(),
    ]);
  });
});

test('scripts get plain data, as points and as records', () => {
  const view = valuesOf(datasets());
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  expect(view.flowers[0]).toEqual({
    sepalLength: 5.1,
    sepalWidth: 3.5,
    petalLength: 1.4,
    petalWidth: 0.2,
  });
  expect(view.customerRecords.map((c) => [c.age, c.income, c.spending])).toEqual(
    view.customers.points,
  );
  expect(new Set(view.songRecords.map((song) => song.genre))).toEqual(
    new Set(view.songs.classNames),
  );
});

describe('shapes', () => {
  test.each(Object.entries(shapes))('%s follows its seed and its count', (_, shape) => {
    expect(shape({ seed: 4 })).toEqual(shape({ seed: 4 }));
    expect(shape({ seed: 4 }).points).not.toEqual(shape({ seed: 5 }).points);
    for (const groups of [1, 2, 8]) {
      const { points, classes, classNames } = shape({ count: 40, groups });
      expect(points).toHaveLength(40);
      expect(points.flat().every(Number.isFinite)).toBe(true);
      expect(classes.every((group) => group in classNames)).toBe(true);
    }
  });

  const accuracyOn = ({ points, classes }: ReturnType<typeof blobs>) =>
    matchedAccuracy(kMeans(points, 3, seededRandom(1)).labels, classes);

  test('k-means finds the blobs', () => expect(accuracyOn(blobs())).toBe(1));

  test.each(Object.entries({ rings, stretched, unequal }))('k-means fails on %s', (_, shape) =>
    expect(accuracyOn(shape())).toBeLessThan(0.7),
  );
});
