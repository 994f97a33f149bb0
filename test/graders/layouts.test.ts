import { describe, expect, test } from 'vitest';
import { cancer, cancerSplit } from '../../datasets/cancer';
import { iris } from '../../datasets/iris';
import { BEST_CURVE, LUCK, realPetals } from '../../graders/07-iris/flower-checks';
import { realCancer } from '../../graders/09-cancer/predict-inputs';
import * as compare from '../../graders/10-songs/compare-checks';
import { MESSY, THREE_GENRES, TWO_GENRES } from '../../graders/10-songs/compare-inputs';
import { FITS } from '../../graders/shared/fits';
import { partitionOf } from '../../graders/shared/judges';
import * as layouts from '../../graders/shared/layouts';
import { upTo } from '../../graders/shared/lists';
import { nameClusters } from '../../solutions/cancer';
import { findElbow } from '../../solutions/elbow';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { assign } from '../../solutions/lloyd';
import { fitMinMax, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { seededRandom } from '../../src';
import { likelyCurves, likelyElbows, likelyRuns, RUNS } from './luck';

const { CORNER, NESTED, NINE_GROUPS, REPEATS, FLAT, STEEP_END, NEEDS_RESTARTS, scalerMatters } =
  layouts;

describe.each(['minMax', 'standard'] as const)('after %s scaling', (scaling) => {
  const [byK, byPoint] = scalerMatters(scaling);
  const [two, three, four] = [2, 3, 4].map(layouts.twelveIn);

  const all = {
    CORNER,
    NESTED,
    NINE_GROUPS,
    REPEATS,
    FLAT,
    STEEP_END,
    byK,
    byPoint,
    two,
    three,
    four,
  };

  test.each(Object.entries(all))('luck changes neither k nor the groups of %s', (_, data) => {
    const points = transform(data.points, FITS[scaling](data.points));
    expect(likelyElbows(likelyCurves(points))).toEqual([data.k, data.k]);
    expect(partitionOf(likelyRuns(points, data.k).at(-1)!.labels)).toEqual(
      partitionOf(data.labels),
    );
  });
});

test('a curve that stops at k = 9 has another elbow on STEEP_END', () => {
  const [lowest] = likelyCurves(transform(STEEP_END.points, FITS.standard(STEEP_END.points)));
  expect(findElbow(lowest.slice(0, 9))).toBe(4);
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
  const scaled = transform(points, fitMinMax(points));
  const [lowest, highest] = likelyCurves(scaled);
  expect(likelyElbows([lowest, highest])).toEqual([3, 3]);
  expect(partitionOf(likelyRuns(scaled, 3).at(-1)!.labels)).toEqual(partitionOf(labels));
  expect(highest[2]).toBeCloseTo(1.701875, 6);
  expect(matchedAccuracy(labels, iris().classes)).toBe(0.96);
  expect(adjustedRandIndex(labels, iris().classes)).toBeCloseTo(0.8857, 4);
  for (const [i, best] of BEST_CURVE.entries()) {
    expect(lowest[i]).toBeGreaterThan(best * LUCK[0]);
    expect(highest[i]).toBeLessThan(best * LUCK[1]);
  }
});

test('every start predicts the same for the real tumours, and gets 135 of them right', () => {
  const { train, truth, test: held, expected } = realCancer();
  const scaler = fitMinMax(train);
  for (const { labels, centroids } of likelyRuns(transform(train, scaler), 2, RUNS / 4)) {
    const names = nameClusters(labels, truth, 2);
    expect(assign(transform(held, scaler), centroids).map((c) => names[c])).toEqual(expected);
  }
  const known = cancerSplit.test.map((row) => cancer().classes[row]);
  expect([expected.filter((name, i) => name === known[i]).length, held.length]).toEqual([135, 143]);
});

describe.each(compare.SIDES)('songs, %s', (side) => {
  test.each(Object.entries({ TWO_GENRES, THREE_GENRES, MESSY }))(
    'luck does not change the clusters of %s',
    (_, playlist) => {
      const k = new Set(compare.genresOf(playlist.songs)).size;
      const worst = likelyRuns(compare.pointsOf(playlist.songs, side), k).at(-1)!;
      expect(partitionOf(worst.labels)).toEqual(partitionOf(playlist[side]));
    },
  );
});
