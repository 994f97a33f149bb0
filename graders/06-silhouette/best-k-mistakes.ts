import { examples, probe, slow, type Mistake, type Probe } from 'kmeans-kit';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { fitStandard, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { bestKBySilhouette as right, silhouetteScore } from '../../solutions/silhouette';
import { upTo } from '../shared/lists';
import { probeOf } from '../shared/parts';
import { FINDS_NOTHING } from '../shared/slips';
import {
  allRuns,
  AT_THE_ENDS,
  bestKCall,
  DIP,
  FAINT_GROUPS,
  LESSER_PEAK,
  pairsAt,
  PLAIN,
  threeEndingsCalls,
  TWELVE_PAIRS,
  TWO_LEVELS,
  type Contest,
} from './best-k-checks';

type BestK = typeof right;

/** `choose` gets the scores from k = 2 on, and returns the answer. */
const choosing =
  (choose: (scores: number[]) => number, restarts?: number): BestK =>
  (points, maxK, random) =>
    choose(
      upTo(maxK - 1).map((i) =>
        silhouetteScore(points, kMeans(points, i + 2, random, restarts).labels),
      ),
    );

const highest = (scores: number[]): number => scores.indexOf(Math.max(...scores)) + 2;

const answersTo = (...contests: Omit<Contest, 'seed'>[]): Probe =>
  probe({
    given: [slow(1000, examples(...contests.map((contest) => ({ ...contest, seed: 1 }))))],
    call: bestKCall,
  });

export const bestKProbes = [
  answersTo(
    ...PLAIN,
    { points: pairsAt(0, 50, 110), maxK: 5, k: 3 },
    { points: pairsAt(0, 50, 110, 180), maxK: 6, k: 4 },
  ),
  // With maxK = 2, a loop that stops short returns whatever it started from.
  answersTo(...AT_THE_ENDS.filter(({ maxK }) => maxK > 2)),
  answersTo(DIP, TWO_LEVELS, LESSER_PEAK),
  probe({
    given: [slow(2000, examples({ times: 40, seed: 1 }))],
    call: threeEndingsCalls,
    observe: (answers) => answers.filter((k) => k !== 2).length > 1,
  }),
  answersTo(TWELVE_PAIRS),
  answersTo(FAINT_GROUPS),
  probeOf(allRuns),
];

export const bestKMistakes: Mistake<BestK>[] = [
  {
    id: 'best-k-returns-index',
    name: 'returning a place in a list in place of k',
    explanation: 'the answer is always off by the same amount.',
    question: 'Which k does your first score belong to?',
    implementations: [-2, -1, 1].map((shift) => choosing((scores) => highest(scores) + shift)),
  },
  {
    id: 'best-k-returns-score',
    name: 'returning the best score',
    explanation: 'the caller wants the k that earned it.',
    question: 'When a score is the best so far, do you remember its k too?',
    implementations: [choosing((scores) => Math.max(...scores))],
  },
  {
    id: 'best-k-lowest-score',
    name: 'choosing the lowest score',
    explanation: 'for inertia lower is better, but for the silhouette higher is.',
    question: 'Which way does your comparison point?',
    implementations: [choosing((scores) => highest(scores.map((score) => -score)))],
  },
  {
    id: 'best-k-always-last',
    name: 'letting every k beat the one before',
    explanation:
      'the answer is always maxK, as when the best score is not kept, or inertia decides.',
    question: 'What do you compare, and is the best so far updated when it is beaten?',
    implementations: [(_, maxK) => maxK],
  },
  {
    id: 'best-k-always-first',
    name: 'answering 2 whatever the scores are',
    explanation:
      'either the loop ends after one round, or the best score and its k are not both kept up to date.',
    question: 'What do you see when you log each k, its score and the best so far?',
    implementations: [() => 2],
  },
  { ...FINDS_NOTHING, implementations: [-1, 0, 1].map((k) => () => k) },
  {
    id: 'best-k-starts-at-three',
    name: 'leaving out k = 2',
    explanation: 'two clusters can be the best.',
    question: 'Which k does your first call of `kMeans` get?',
    implementations: [choosing((scores) => highest(scores.with(0, -Infinity)))],
  },
  {
    id: 'best-k-stops-short',
    name: 'stopping before maxK',
    explanation: 'maxK itself can be the winner.',
    question: 'Does your loop test with < or with <=?',
    implementations: [(points, maxK, random) => right(points, maxK - 1, random)],
  },
  {
    id: 'best-k-past-max',
    name: 'going on past maxK',
    explanation: 'a larger k may score higher, but the caller has ruled it out.',
    question: 'Which k does your last call of `kMeans` get?',
    implementations: [(points, maxK, random) => right(points, maxK + 1, random)],
  },
  {
    id: 'best-k-fixed-limit',
    name: 'a typed-in highest k',
    explanation: 'the caller decides how far to look.',
    question: 'What happens when maxK is 12?',
    implementations: [(points, maxK, random) => right(points, Math.min(maxK, 10), random)],
  },
  {
    id: 'best-k-first-peak',
    name: 'stopping as soon as the score falls',
    explanation: 'it can rise again, and higher than before.',
    question: 'Does your loop try every k?',
    implementations: [choosing((scores) => scores.findIndex((s, i) => !(scores[i + 1] > s)) + 2)],
  },
  {
    id: 'best-k-compares-previous',
    name: 'comparing each score with the one before',
    explanation: 'a small rise after a large fall then wins.',
    question: 'Is the score to beat replaced every time, or only by a better one?',
    implementations: [
      choosing((scores) => scores.findLastIndex((s, i) => !(scores[i - 1] >= s)) + 2),
    ],
  },
  {
    id: 'best-k-by-elbow',
    name: 'choosing k by the elbow',
    explanation: 'the two methods often agree, but not always.',
    question: 'Which function scores a clustering in this lesson?',
    implementations: [(points, maxK, random) => findElbow(inertiaCurve(points, maxK, random))],
  },
  {
    id: 'best-k-scales-points',
    name: 'scaling the points first',
    explanation: 'whether to scale is the caller’s choice, and may already have been made.',
    question: 'Which points do `kMeans` and `silhouetteScore` get?',
    implementations: [
      (points, maxK, random) => right(transform(points, fitStandard(points)), maxK, random),
    ],
  },
  {
    id: 'best-k-few-restarts',
    name: 'giving each k too few fresh starts',
    explanation: 'an unlucky run can then cost the best k its win.',
    question: 'Does `kMeans` get the `random` that you were given, and no fourth argument?',
    implementations: [1, 2, 10, 20].map((runs) => choosing(highest, runs)),
  },
  {
    id: 'best-k-starts-high',
    name: 'asking the winner for a good score',
    explanation:
      'where there are hardly any groups, every score is low, and the highest still wins.',
    question: 'Which starting value does every score beat?',
    implementations: [0, 2].map((otherwise) =>
      choosing((scores) => (Math.max(...scores) > 0.5 ? highest(scores) : otherwise)),
    ),
  },
];
