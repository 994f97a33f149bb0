import { describe, expect, test } from 'vitest';
import { iris } from '../../datasets/iris';
import { BEST_CURVE, LUCK, realPetals } from '../../graders/07-iris/flower-checks';
import { lessonCustomers } from '../../graders/08-customers/checks';
import { partitionOf } from '../../graders/shared/judges';
import * as layouts from '../../graders/shared/layouts';
import { upTo } from '../../graders/shared/lists';
import { FITS } from '../../graders/shared/project-mistakes';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { fitMinMax, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { seededRandom } from '../../src/grading';
import { likelyCurves, likelyElbows, likelyRuns } from './luck';

const { CORNER, NESTED, NINE_GROUPS, REPEATS, FLAT, NEEDS_RESTARTS, scalerMatters } = layouts;

describe.each(['minMax', 'standard'] as const)('after %s scaling', (scaling) => {
  const [byK, byPoint] = scalerMatters(scaling);
  const lesson = scaling === 'minMax' ? realPetals() : lessonCustomers();
  const all = { CORNER, NESTED, NINE_GROUPS, REPEATS, FLAT, byK, byPoint, lesson };

  test.each(Object.entries(all))('luck changes neither k nor the groups of %s', (_, data) => {
    const points = transform(data.points, FITS[scaling](data.points));
    expect(likelyElbows(likelyCurves(points))).toEqual([data.k, data.k]);
    expect(partitionOf(likelyRuns(points, data.k).at(-1)!.labels)).toEqual(
      partitionOf(data.labels),
    );
  });
});

test('about a third of single runs find the groups of NEEDS_RESTARTS', () => {
  const { points, labels, k } = NEEDS_RESTARTS;
  const random = seededRandom(1);
  const hits = upTo(20_000).filter(
    () => String(partitionOf(kMeans(points, k, random, 1).labels)) === String(labels),
  );
  expect(hits.length / 20_000).toBeGreaterThan(0.35);
  expect(hits.length / 20_000).toBeLessThan(0.37);
  expect(likelyElbows(likelyCurves(points))).toEqual([k, k]);
});

test('real iris is graded against its known figures', () => {
  const { points, labels } = realPetals();
  const [lowest, highest] = likelyCurves(transform(points, fitMinMax(points)));
  expect(highest[2]).toBeCloseTo(1.701875, 6);
  expect(matchedAccuracy(labels, iris().classes)).toBe(0.96);
  expect(adjustedRandIndex(labels, iris().classes)).toBeCloseTo(0.8857, 4);
  for (const [i, best] of BEST_CURVE.entries()) {
    expect(lowest[i]).toBeGreaterThan(best * LUCK[0]);
    expect(highest[i]).toBeLessThan(best * LUCK[1]);
  }
});
