import {
  argumentsUnchanged,
  chanceFromRandom,
  count,
  describeCalls,
  examples,
  exercise,
  probe,
  seeded,
  slow,
  words,
  type Judgement,
} from 'kmeans-kit';
import { lazy } from '../../datasets/dataset';
import * as solution from '../../solutions/evidence';
import type { Gap } from '../../solutions/evidence';
import { followsSeed, keepsDefaults, patternOf } from '../shared/by-seed';
import { withSeeds } from '../shared/chance';
import { each } from '../shared/judges';
import { checkInParts, part, type Part } from '../shared/parts';
import { allowance, BASELINES, ERROR_RATIOS, EVEN, GROUPS, longRun } from './curve-bounds';
import { passesRestartsOn } from './restarts';

const student = describeCalls(solution);

function lengthFits(curve: Gap[], maxK: number): Judgement {
  if (curve.length === maxK) return undefined;
  const expected = words(`an entry for each k from 1 to ${maxK}`);
  return { message: `It gave ${count(curve.length, 'entry', 'entries')}.`, expected };
}

function nearLongRun(points: number[][], maxK: number): Part {
  const usual = lazy(() => longRun(points, maxK));
  return part({
    given: [slow(3000, withSeeds({}))],
    call: ({ seed }) => student.gapCurve(points, maxK, seeded(seed), BASELINES),
    judge: (curve) =>
      lengthFits(curve, maxK) ??
      each(usual(), (due, i) => {
        const ratio = curve[i].error / due.error;
        const isGapOff = Math.abs(curve[i].gap - due.gap) > allowance(due);
        if (!isGapOff && ERROR_RATIOS[0] < ratio && ratio < ERROR_RATIOS[1]) return undefined;
        const field = isGapOff ? 'gap' : 'error';
        return {
          message: `For k = ${i + 1}, the ${field} is farther from its usual value than luck can explain.`,
          expected: words(`${field} ${due[field].toFixed(2)} or so, in entry ${i}`),
        };
      }),
  });
}

const [onGroups, onEven] = [nearLongRun(GROUPS, 3), nearLongRun(EVEN, 2)];

const oneBaseline = part({
  given: [slow(1000, withSeeds({}))],
  call: ({ seed }) => student.gapCurve(EVEN, 1, seeded(seed), 1),
  judge: (curve) =>
    lengthFits(curve, 1) ??
    (Math.abs(curve[0].error) < 1e-6
      ? undefined
      : {
          message: 'A single baseline cannot differ from itself.',
          expected: words('an error of 0'),
        }),
});

const restarts = passesRestartsOn((random, baselines, runs) =>
  student.gapCurve(EVEN, 7, random, baselines, runs),
);

/** The tolerance is wide, since each style has luck of its own. */
const outline = probe({
  given: [slow(3000, examples(1))],
  call: (seed) => student.gapCurve(GROUPS, 3, seeded(seed), BASELINES),
  observe: (curve) => curve.map(({ gap, error }) => [gap, error < 1e-6]),
  tolerance: 0.6,
});

export const curveExercise = exercise(solution.gapCurve, {
  returns: [{ gap: 'number', error: 'number' }],
  uses: ['uniformBaseline', 'gapStatistic'],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      {
        id: 'curve',
        title: 'has wide gaps for real clusters, and none for even points',
        points: 3,
      },
      onGroups,
      onEven,
    ),
    checkInParts(
      { id: 'curve-effort', title: 'follows `baselines`, `restarts` and the seed', points: 1 },
      oneBaseline,
      restarts,
      followsSeed(2, (random) => student.gapCurve(EVEN, 2, random, 2, 1)),
      keepsDefaults(
        '10 baselines and 5 restarts',
        (random) => student.gapCurve(EVEN, 2, random),
        (random) => student.gapCurve(EVEN, 2, random, 10, 5),
      ),
    ),
  ],
  probes: [outline, patternOf(oneBaseline, restarts)],
  mistakes: [
    {
      name: 'using one baseline again and again',
      explanation: 'the error measures how much baselines differ, so each needs its own draws.',
      question: 'Is `uniformBaseline` called inside the loop over the baselines?',
      edit: [
        'Array.from({ length: baselines }, () => uniformBaseline(points, random))',
        'Array(baselines).fill(uniformBaseline(points, random))',
      ],
    },
    {
      name: 'comparing the points with themselves',
      explanation: 'a baseline must have no clusters, and a copy or a resample keeps them all.',
      question: 'Which rows does `kMeans` get for a baseline?',
      edit: ['() => uniformBaseline(points, random)', '() => points'],
    },
    {
      name: 'a curve that starts or ends at the wrong k',
      explanation: 'it runs from k = 1, which stands for no clusters, up to and including `maxK`.',
      question: 'With `maxK` = 3, which three values of k do you try?',
      implementations: [
        (points, maxK, ...rest) => solution.gapCurve(points, maxK, ...rest).slice(1),
        (points, maxK, ...rest) => solution.gapCurve(points, maxK - 1, ...rest),
      ],
    },
    {
      name: 'taking logarithms twice',
      explanation: '`gapStatistic` takes them, so it needs plain inertias.',
      question: 'What do you pass to `gapStatistic`?',
      edit: [
        'kMeans(rows, i + 1, random, restarts).inertia',
        'Math.log(kMeans(rows, i + 1, random, restarts).inertia)',
      ],
    },
    {
      name: 'a number of baselines other than `baselines`',
      explanation: 'the caller decides how many there are.',
      question: 'What bounds your loop over the baselines?',
      edit: ['length: baselines', 'length: baselines + 1'],
    },
    {
      name: 'not passing `restarts` on',
      explanation: 'the points and the baselines must be searched equally hard.',
      question: 'Does every call of `kMeans` have a fourth argument?',
      edit: [
        'i + 1, random, restarts)',
        'i + 1, random)',
        'i + 1, random, rows === points ? 25 : restarts)',
        'i + 1, random, rows === points ? restarts : 5)',
      ],
    },
  ],
});
