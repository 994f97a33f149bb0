import {
  argumentsUnchanged,
  chanceFromRandom,
  describeCalls,
  examples,
  exercise,
  isClose,
  probe,
  seeded,
  show,
  slow,
  words,
} from 'kmeans-kit';
import * as solution from '../../solutions/evidence';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { assign } from '../../solutions/lloyd';
import { kMeans } from '../../solutions/seeding';
import { mean } from '../../solutions/warmup';
import { followsSeed, keepsDefaults, patternOf } from '../shared/by-seed';
import { isBeyondLuck, withSeeds } from '../shared/chance';
import { upTo } from '../shared/lists';
import { checkInParts, part, type Part } from '../shared/parts';
import { passesRestartsOn } from './restarts';

const student = describeCalls(solution);

/** So many that a resample lacks a whole group less than once in 10¹⁴. */
const GROUP = 30;

const groupsAt = (...places: number[]): number[][] =>
  upTo(GROUP).flatMap((i) => places.map((place) => [place + (i % 2)]));

const steady = part({
  given: [slow(1000, withSeeds({}))],
  call: ({ seed }) => student.stability(groupsAt(0, 1000, 3000), 3, seeded(seed), 4),
  judge: (result) =>
    isClose(result, 1)
      ? undefined
      : { message: 'Every resample finds these three groups again.', expected: 1 },
});

const withOutlier = (...places: number[]): number[][] => [...groupsAt(...places), [1e7]];

/**
 * k groups and one far point. That point gets a cluster to itself, and the two nearest groups
 * share one. A resample that has the point does the same, and scores 1. One that lacks it finds the
 * groups, and always gets the same lower score. So the result tells how many rounds had the point.
 */
function hangsOnOnePoint(places: number[], rounds: number, restarts: number): Part {
  const [points, k] = [withOutlier(...places), places.length];
  const groups = places.map((place) => [place]);
  const lower = adjustedRandIndex(
    assign(points, groups),
    assign(points, [...groups.slice(1), points.at(-1)!]),
  );
  const chance = 1 - (1 - 1 / points.length) ** points.length;
  const expected = words(`about ${(chance + (1 - chance) * lower).toFixed(2)}`);
  return part({
    given: [slow(3000, withSeeds({}))],
    call: ({ seed }) => student.stability(points, k, seeded(seed), rounds, restarts),
    judge(result) {
      const hits = (rounds * (result - lower)) / (1 - lower);
      const whole = Math.round(hits);
      const isMean = isClose(hits, whole, 1e-6) && whole >= 0 && whole <= rounds;
      if (isMean && !isBeyondLuck(whole, rounds, chance)) return undefined;
      const scores = `A resample scores 1 if it has the last point, as ${Math.round(100 * chance)}% do, and otherwise ${lower.toFixed(3)}.`;
      return {
        message: `${scores} ${show(result)} cannot be the mean of ${rounds} such rounds.`,
        expected,
      };
    },
  });
}

const [ofTwo, ofThree] = [
  hangsOnOnePoint([0, 100], 401, 2),
  hangsOnOnePoint([0, 100, 10_000], 71, 5),
];

/** Points on a circle, where each run of k-means makes other cuts. */
const RING = upTo(48).map((i) => [Math.cos, Math.sin].map((f) => Math.round(99 * f(i * 2.4))));

const restarts = passesRestartsOn((random, rounds, runs) =>
  student.stability(RING, 7, random, rounds, runs),
);

export const stabilityExercise = exercise(solution.stability, {
  returns: 'number',
  uses: ['resample'],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      { id: 'stability', title: 'is the mean agreement over the resamples', points: 3 },
      steady,
      ofTwo,
      ofThree,
    ),
    checkInParts(
      { id: 'stability-effort', title: 'follows `restarts` and the seed', points: 1 },
      restarts,
      followsSeed(5, (random) => student.stability(RING, 5, random, 3, 1)),
      keepsDefaults(
        '10 rounds and 5 restarts',
        (random) => student.stability(RING, 3, random),
        (random) => student.stability(RING, 3, random, 10, 5),
      ),
    ),
  ],
  probes: [
    probe({
      given: [slow(3000, examples(1))],
      call: (seed) => [
        student.stability(groupsAt(0, 1000, 3000), 3, seeded(seed), 4),
        student.stability(withOutlier(0, 100), 2, seeded(seed), 401, 2),
      ],
      // A total is far too large to compare within the tolerance.
      observe: (results) => results.map((result) => Math.min(result, 5)),
      tolerance: 0.09,
    }),
    patternOf(steady, ofThree, restarts),
  ],
  mistakes: [
    {
      name: 'comparing the labels of different rows',
      explanation:
        'row i of a resample is not point i, so its labels do not line up with the first.',
      question: 'How do the original points get labels from the resample’s centroids?',
      edit: [
        'const { centroids } = kMeans(resample(points, random), k, random, restarts); return adjustedRandIndex(assign(points, centroids), labels);',
        'return adjustedRandIndex(kMeans(resample(points, random), k, random, restarts).labels, labels);',
      ],
    },
    {
      name: 'clustering the same points in every round',
      explanation: 'that only shows that k-means can repeat itself.',
      question: 'Which rows does `kMeans` get inside the loop?',
      edit: ['kMeans(resample(points, random), k,', 'kMeans(points, k,'],
    },
    {
      name: 'adding up the rounds without dividing',
      explanation: 'the stability is their mean, so it is never above 1.',
      question: 'What turns a total into a mean?',
      edit: ['mean(agreements)', 'rounds * mean(agreements)'],
    },
    {
      name: 'scoring by matched accuracy',
      explanation: 'that gives half marks for luck, where the adjusted Rand index gives none.',
      question: 'Which function of lesson 7 do you call?',
      implementations: [
        (points, k, random, rounds = 10, runs = 5) => {
          const { labels } = kMeans(points, k, random, runs);
          const again = (): number[] =>
            assign(points, kMeans(solution.resample(points, random), k, random, runs).centroids);
          return mean(upTo(rounds).map(() => matchedAccuracy(again(), labels)));
        },
      ],
    },
    {
      name: 'not passing `restarts` on',
      explanation: 'the points and the resamples must be searched equally hard.',
      question: 'Does every call of `kMeans` have a fourth argument?',
      edit: ['kMeans(points, k, random, restarts)', 'kMeans(points, k, random)'],
    },
  ],
});
