import { expect, test } from 'vitest';
import { SLOW_LINE } from '../../graders/04-seeding/slow-line';
import { LADDER } from '../../graders/05-elbow/curve-checks';
import {
  AT_THE_ENDS,
  DIP,
  FAINT_GROUPS,
  LESSER_PEAK,
  PLAIN,
  TWELVE_PAIRS,
  TWO_LEVELS,
} from '../../graders/06-silhouette/best-k-checks';
import { sum, upTo } from '../../graders/shared/lists';
import {
  bestEnding,
  possibleEndings,
  possibleStarts,
  THREE_ENDINGS,
} from '../../graders/shared/odds';
import { onALine } from '../../graders/shared/rows';
import { lloyd } from '../../solutions/lloyd';
import { kMeans, kMeansPlusPlus } from '../../solutions/seeding';
import { silhouetteScore } from '../../solutions/silhouette';
import { seededRandom } from '../../src';

test('the chances of k-means++ are those worked out by hand', () => {
  const starts = possibleStarts(onALine(0, 1, 3), 2);
  expect(sum(starts.map(({ chance }) => chance))).toBeCloseTo(1, 12);
  expect(starts.find(({ picks }) => String(picks) === '0,3')!.chance).toBeCloseTo(0.9 / 3, 12);
});

// A tie would make the exact chances depend on how the student breaks it.
test('no run meets a tie on the points that count restarts', () => {
  const endings = [...possibleEndings(THREE_ENDINGS, 2), ...possibleEndings(THREE_ENDINGS, 3)];
  expect(endings.filter(({ isCertain }) => !isCertain)).toEqual([]);
});

test('for every k, 25 runs on the ladder all miss less than once in 10¹³', () => {
  for (const i of LADDER.keys())
    expect(bestEnding(LADDER, i + 1).missChance ** 25).toBeLessThan(1e-13);
});

test('the best of the three endings outscores every run with k = 3', () => {
  const { lowest } = bestEnding(THREE_ENDINGS, 2);
  const best = possibleEndings(THREE_ENDINGS, 2).find(({ inertia }) => inertia === lowest)!;
  const rivals = possibleEndings(THREE_ENDINGS, 3).map(({ labels }) =>
    silhouetteScore(THREE_ENDINGS, labels),
  );
  expect(silhouetteScore(THREE_ENDINGS, best.labels)).toBeGreaterThan(Math.max(...rivals) + 0.05);
});

test('runs on the slow line are long, but never meet the default cap', () => {
  const { points, k } = SLOW_LINE;
  const random = seededRandom(1);
  const runs = upTo(60).map(() => lloyd(points, kMeansPlusPlus(points, k, random)));
  expect(runs.filter(({ history }) => history.length > 101).length).toBeGreaterThan(25);
  expect(new Set(points.flat()).size).toBeLessThan(290);
  expect(runs.every(({ converged }) => converged)).toBe(true);
});

// The best of 25 runs is worse than four fifths of single runs with a chance of 5⁻²⁵.
test.each([...PLAIN, ...AT_THE_ENDS, DIP, LESSER_PEAK, TWO_LEVELS, TWELVE_PAIRS, FAINT_GROUPS])(
  'luck cannot take the win from k = $k with maxK = $maxK',
  ({ points, maxK, k }) => {
    const random = seededRandom(1);
    const scoresOf = (clusters: number) =>
      upTo(100)
        .map(() => kMeans(points, clusters, random, 1))
        .sort((a, b) => a.inertia - b.inertia)
        .map(({ labels }) => silhouetteScore(points, labels));
    const rivals = upTo(maxK + 1).filter((other) => other >= 2 && other !== k);
    const winning = Math.min(...scoresOf(k).slice(0, 80));
    expect(winning).toBeGreaterThan(Math.max(0, ...rivals.flatMap(scoresOf)) + 0.01);
  },
);
