import {
  argumentsUnchanged,
  chanceFromRandom,
  describeCalls,
  examples,
  exercise,
  isClose,
  probe,
  slow,
  words,
  type Judgement,
} from 'kmeans-kit';
import * as solution from '../../solutions/palette';
import { drawnEvenly, followsSeed, keepsDefaults, patternOf } from '../shared/by-seed';
import { eachCall, manyCalls, sharesFit, withSeeds } from '../shared/chance';
import { centroidsFit, equals } from '../shared/judges';
import { sum, upTo } from '../shared/lists';
import { checkInParts, part, type Part } from '../shared/parts';

const student = describeCalls(solution);

// Each row has a column to itself. So a lone centroid, the mean of all that was drawn, shows each
// row's share of the draws.
const ROWS = upTo(4).map((i) => upTo(4).map((j) => Number(i === j)));
const START = [[5, 5, 5, 5]];

const timesDrawn = ([shares]: number[][], draws: number): number[] =>
  shares.map((share) => Math.round(share * draws));

function isMeanOf(draws: number, centroids: number[][]): Judgement {
  const misfit = centroidsFit(centroids, 1, ROWS.length);
  if (misfit) return { ...misfit, expected: words('one centroid, as long as the points') };
  const counts = timesDrawn(centroids, draws);
  const isMean = counts.every((n, j) => n >= 0 && isClose(n / draws, centroids[0][j]));
  if (isMean && sum(counts) === draws) return undefined;
  return {
    message: `The centroid takes in every point that is drawn, but it is not the mean of any ${draws} of these rows.`,
    expected: words(`the mean of ${draws} drawn rows`),
  };
}

/** Many calls with one centroid. `judge` gets how often each of them drew each row. */
const drawing = (
  times: number,
  steps: number,
  batchSize: number,
  judge: (counts: number[][]) => Judgement,
): Part =>
  part({
    given: [slow(1000, withSeeds({}))],
    call: ({ seed }) =>
      manyCalls(times, seed, (random) =>
        student.miniBatchKMeans(ROWS, START, random, steps, batchSize),
      ),
    judge: (results) =>
      eachCall(results, (centroids) => isMeanOf(steps * batchSize, centroids)) ??
      judge(results.map((centroids) => timesDrawn(centroids, steps * batchSize))),
  });

/** Of two independent draws from four rows, the second is the same row one time in four. */
const twoDraws = (steps: number, batchSize: number): Part =>
  drawing(400, steps, batchSize, (counts) =>
    sharesFit(counts, [
      { what: 'the same row in both draws', chance: 1 / 4, happened: (row) => row.includes(2) },
    ]),
  );

const oneBatch = drawing(20, 1, 7, () => undefined);
const manySteps = drawing(20, 7, 1, () => undefined);
const evenly = drawing(60, 5, 13, (counts) =>
  drawnEvenly(ROWS.map((_, j) => sum(counts.map((row) => row[j])))),
);
const [newBatches, putBack] = [twoDraws(2, 1), twoDraws(1, 2)];

/** The point at 0 reaches the second centroid only once the first has moved off towards 10. */
const relay = (steps: number, batchSize: number, judge: (second: number[]) => Judgement): Part =>
  part({
    given: [slow(1000, withSeeds({}))],
    call: ({ seed }) =>
      manyCalls(45, seed, (random) =>
        student.miniBatchKMeans([[0], [10]], [[6], [-7], [99]], random, steps, batchSize),
      ),
    judge: (results) =>
      eachCall(results, (all) => centroidsFit(all, 3, 1) ?? equals(all[2], [99], 'result[2]')) ??
      judge(results.map((all) => all[1][0])),
  });

const staysInOneStep = relay(1, 30, (seconds) =>
  eachCall(seconds, (second) =>
    isClose(second, -7)
      ? undefined
      : {
          message: 'In a single step no point is nearest to centroid 1, yet it moved.',
          expected: words('[-7] as centroid 1'),
        },
  ),
);
const movesLater = relay(30, 1, (seconds) =>
  seconds.some((second) => isClose(second, 0))
    ? undefined
    : {
        message: 'Once centroid 0 has moved to 10, the point at 0 is nearest to centroid 1.',
        expected: words('[0] as centroid 1, on about half of all seeds'),
      },
);

const defaults = keepsDefaults(
  '50 steps and batches of 100',
  (random) => student.miniBatchKMeans(ROWS, START, random),
  (random) => student.miniBatchKMeans(ROWS, START, random, 50, 100),
);
const bySeed = followsSeed(12, (random) => student.miniBatchKMeans(ROWS, START, random, 5, 13));

/** How many points a centroid is the mean of after 3 steps of 5, and whether the start is one. */
const drawCount = probe({
  given: [examples(1)],
  call: (seed) =>
    manyCalls(20, seed, (random) => student.miniBatchKMeans(ROWS, START, random, 3, 5)),
  observe(results) {
    const shares = results.flat(2);
    const divides = (n: number): boolean =>
      shares.every((share) => isClose(share * n, Math.round(share * n)));
    return [upTo(40).find((n) => n > 0 && divides(n)) ?? 0, sum(shares) / results.length];
  },
});

export const loopExercise = exercise(solution.miniBatchKMeans, {
  returns: [['number']],
  uses: ['miniBatchStep'],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      { id: 'batch-steps', title: 'takes in one batch in each step', points: 2 },
      oneBatch,
      manySteps,
      staysInOneStep,
      movesLater,
      defaults,
    ),
    checkInParts(
      { id: 'batch-draws', title: 'draws each point of each batch afresh', points: 2 },
      evenly,
      newBatches,
      putBack,
      bySeed,
    ),
  ],
  probes: [drawCount, patternOf(oneBatch, staysInOneStep, movesLater, evenly, putBack)],
  mistakes: [
    {
      name: 'a result that rests on one batch',
      explanation:
        'each step needs a new batch, and must go on from both the centroids and the counts of the step before.',
      question:
        'Is the batch drawn inside the loop? Do both parts of a step’s result reach the next?',
      edit: [
        'miniBatchStep(batch, tally.centroids, tally.counts)',
        'miniBatchStep(batch, tally.centroids, initial.map(() => 0))',
        'miniBatchStep(batch, initial, initial.map(() => 0))',
      ],
    },
    {
      name: 'starting the counts at 1',
      explanation: 'a starting centroid is only a guess, and stands for no point yet.',
      question: 'Where should a centroid be after it has taken in its first point?',
      edit: ['initial.map(() => 0)', 'initial.map(() => 1)'],
    },
    {
      name: 'one step too many or too few',
      explanation: 'the loop runs exactly `steps` times.',
      question: 'With `steps` = 1, how many batches do you draw?',
      edit: ['step < steps', 'step <= steps', 'step < steps - 1'],
    },
    {
      name: 'swapping the steps and the batch size',
      explanation: 'the centroids move `steps` times, each time by `batchSize` points.',
      question: 'Which number bounds your outer loop?',
      implementations: [
        (points, initial, random, steps = 50, batchSize = 100) =>
          solution.miniBatchKMeans(points, initial, random, batchSize, steps),
      ],
    },
    {
      name: 'an index that favours some rows',
      explanation: 'every row, the first and the last too, must have the same chance.',
      question: 'Which values of random() lead to the first row, and which to the last?',
      edit: ['Math.floor(random() * points.length)', 'Math.round(random() * (points.length - 1))'],
    },
  ],
});
