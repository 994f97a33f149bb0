import * as solution from '../../solutions/lloyd';
import type { LloydRun, Point } from '../../solutions/types';
import {
  cases,
  describeCalls,
  isAlike,
  probe,
  type Mistake,
  type Probe,
  type Source,
} from '../../src/grading';
import { membersOf, sum } from '../shared/lists';
import { movingSteps, starts, type Capped, type Start } from './inputs';
import {
  MAX_IDLE_STEPS,
  MINUTE,
  mustConverge,
  neverSettles,
  uncapped,
  withCaps,
} from './loop-checks';

type Lloyd = typeof solution.lloyd;

const student = describeCalls(solution);
const { assign, updateCentroids, lloyd: right } = solution;

/** One update: the centroids and their labels, before and after. */
interface Move {
  old: number[][];
  now: number[][];
  oldLabels: number[];
  labels: number[];
}

/** The right loop with another rule for when to stop. */
const stoppingWhen =
  (stop: (move: Move) => boolean): Lloyd =>
  (points, initial, cap = 300) => {
    const history = [initial.map((row) => [...row])];
    let labels = assign(points, initial);
    let converged = false;
    while (!converged && history.length <= cap) {
      const [old, oldLabels] = [history.at(-1)!, labels];
      const now = updateCentroids(points, labels, old);
      history.push(now);
      labels = assign(points, now);
      converged = stop({ old, now, oldLabels, labels });
    }
    return { centroids: history.at(-1)!, labels, converged, history };
  };

/** The right run, with some of its result replaced. */
const altering =
  (change: (run: LloydRun, points: readonly Point[]) => Partial<LloydRun>): Lloyd =>
  (points, initial, cap) => {
    const run = right(points, initial, cap);
    return { ...run, ...change(run, points) };
  };

const withCap =
  (capOf: (given: number | undefined) => number): Lloyd =>
  (points, initial, cap) =>
    right(points, initial, capOf(cap));

const shifts = ({ old, now }: Move): number[][] =>
  now.map((row, c) => row.map((x, j) => x - old[c][j]));
const isZero = (x: number): boolean => x === 0;
const sizes = (labels: number[], k: number): number[] =>
  membersOf(labels, labels, k).map(({ length }) => length);

const whole = (observe: (run: LloydRun, start: Start) => unknown, given: Source<Start>[]): Probe =>
  probe({ given, call: ({ points, initial }) => student.lloyd(points, initial), observe });

const cut = (observe: (run: LloydRun, start: Capped) => unknown): Probe =>
  probe({
    given: withCaps,
    call: ({ points, initial, cap }) => student.lloyd(points, initial, cap),
    observe,
  });

const endsAt = ({ centroids }: LloydRun, { steps }: Start): boolean =>
  isAlike(centroids, steps.at(-1));

export const loopProbes = [
  whole(({ centroids }) => centroids, uncapped),
  // Where a tolerance stops depends on its size, so note only whether this run stops early.
  whole(endsAt, [cases(1, starts(MINUTE, 3))]),
  cut(({ centroids }) => centroids),
  cut(({ labels }) => labels),
  whole(({ history }) => movingSteps(history), uncapped),
  whole(({ history }, { steps }) => history.length > steps.length + MAX_IDLE_STEPS, uncapped),
  cut(({ converged }, start) => (mustConverge(start) === undefined ? null : converged)),
  whole(({ centroids }, { steps }) => isAlike(centroids, steps[300]), [neverSettles]),
];

export const loopMistakes: Mistake<Lloyd>[] = [
  {
    id: 'converge-after-one-update',
    name: 'stopping after the first update',
    explanation:
      'either nothing repeats, or the test for change always says "none". That happens when old and new are the same array, when the test is flipped, or when a `return` sits inside `forEach`.',
    question: 'After one update that moves a centroid, what does your stopping test compare?',
    implementations: [stoppingWhen(() => true)],
  },
  {
    id: 'converge-never-moves',
    name: 'returning the starting centroids',
    explanation: 'the result of an update is never kept, or the loop stops before it is.',
    question: 'After an update, which variable holds the new centroids, and which do you return?',
    implementations: [altering(({ history }) => ({ centroids: history[0] }))],
  },
  {
    id: 'converge-any-centroid-still',
    name: 'stopping as soon as one centroid or coordinate rests',
    explanation: 'the others may still be moving.',
    question: 'Must some of them rest, or every one?',
    implementations: [
      stoppingWhen((move) => shifts(move).some((row) => row.every(isZero))),
      stoppingWhen((move) => shifts(move).flat().some(isZero)),
      stoppingWhen((move) => shifts(move).every((row) => row.some(isZero))),
    ],
  },
  {
    id: 'converge-last-centroid-only',
    name: 'letting one centroid decide when to stop',
    explanation:
      'only the first or the last is looked at, or each overwrites the flag of the one before.',
    question:
      'If centroid 0 moves and centroid 1 rests, or the other way round, what does your test say?',
    implementations: [0, -1].map((c) => stoppingWhen((move) => shifts(move).at(c)!.every(isZero))),
  },
  {
    id: 'converge-one-column-only',
    name: 'watching one column for movement',
    explanation: 'a centroid can move along another.',
    question: 'Which coordinates does your stopping test compare?',
    implementations: [0, -1].map((j) =>
      stoppingWhen((move) => shifts(move).every((row) => row.at(j) === 0)),
    ),
  },
  {
    id: 'converge-signed-shift',
    name: 'comparing a signed change with a tolerance',
    explanation: 'a large move in the negative direction then counts as rest.',
    question: 'Is −5 less than your tolerance?',
    implementations: [1, -1].flatMap((sign) => [
      stoppingWhen((move) =>
        shifts(move)
          .flat()
          .every((shift) => sign * shift < 1e-9),
      ),
      stoppingWhen((move) => sign * sum(shifts(move).flat()) < 1e-9),
    ]),
  },
  {
    id: 'converge-sizes-only',
    name: 'comparing the sizes of the clusters',
    explanation: 'two points can trade places and leave every size the same.',
    question: 'What must be the same for each single point?',
    implementations: [
      stoppingWhen(({ old, oldLabels, labels }) =>
        isAlike(sizes(oldLabels, old.length), sizes(labels, old.length)),
      ),
    ],
  },
  {
    id: 'converge-any-label-still',
    name: 'stopping as soon as some label stays the same',
    explanation: 'the others may still be changing.',
    question: 'Must some labels stay, or every one?',
    implementations: [
      stoppingWhen(({ oldLabels, labels }) => labels.at(-1) === oldLabels.at(-1)),
      stoppingWhen(({ oldLabels, labels }) => labels[0] === oldLabels[0]),
    ],
  },
  {
    id: 'converge-labels-start-at-zero',
    name: 'starting from labels that are all 0',
    explanation: 'when all points really are nearest to centroid 0, that looks like "no change".',
    question: 'Before the first assignment, is there anything to compare with?',
    implementations: [
      (points, initial, cap) => {
        const run = right(points, initial, cap);
        return assign(points, initial).every(isZero) ? { ...run, centroids: run.history[0] } : run;
      },
    ],
  },
  {
    id: 'converge-loose-tolerance',
    name: 'stopping when the moves are merely small',
    explanation: 'with small units, a small move is a large one.',
    question: 'How can you tell that nothing changed, without choosing a number?',
    implementations: [
      stoppingWhen((move) =>
        shifts(move)
          .flat()
          .every((shift) => Math.abs(shift) < 1e-4),
      ),
    ],
  },
  {
    id: 'converge-never-tests',
    name: 'never noticing that nothing changes',
    explanation:
      'the loop runs on to the cap. Two arrays are never `===`, even with equal numbers.',
    question: 'What ends your loop early, and can it ever be true?',
    implementations: [stoppingWhen(() => false)],
  },
  {
    id: 'cap-off-by-one',
    name: 'making one update too many or too few',
    explanation: '`maxIterations` counts updates.',
    question: 'With maxIterations = 1, how often does your loop body run?',
    implementations: [1, -1].map((extra) => withCap((cap = 300) => cap + extra)),
  },
  {
    id: 'cap-ignored',
    name: 'ignoring maxIterations',
    explanation: 'the loop goes on until nothing changes, whatever it was told.',
    question: 'Which are the two reasons to stop?',
    implementations: [withCap(() => 300)],
  },
  {
    id: 'cap-wrong-default',
    name: 'another default for maxIterations',
    explanation: 'with no third argument, the loop may make 300 updates.',
    question: 'What does the stub’s first line say?',
    implementations: [withCap((cap = 100) => cap), withCap((cap = 1000) => cap)],
  },
  {
    id: 'converge-stale-labels',
    name: 'returning the labels from before the last update',
    explanation: 'when the cap stops the loop, the centroids have moved since.',
    question: 'Which centroids were your labels worked out from, and which do you return?',
    implementations: [
      altering(({ history }, points) => ({ labels: assign(points, history.at(-2)!) })),
    ],
  },
  {
    id: 'labels-from-start',
    name: 'returning the labels of the starting centroids',
    explanation: 'they must fit the centroids that you return.',
    question: 'Which centroids were your labels worked out from?',
    implementations: [altering(({ history }, points) => ({ labels: assign(points, history[0]) }))],
  },
  {
    id: 'history-misses-start',
    name: 'leaving the start out of history',
    explanation: 'history[0] is `initial`.',
    question: 'What is in history before the first update?',
    implementations: [altering(({ history }) => ({ history: history.slice(1) }))],
  },
  {
    id: 'history-ends-only',
    name: 'not recording each update',
    explanation: 'history needs the start, and then an entry for every update.',
    question: 'Where in your loop does history grow?',
    implementations: [
      altering(() => ({ history: [] })),
      altering(({ history }) => ({ history: [history[0]] })),
      altering(({ history, centroids }) => ({ history: [history[0], centroids] })),
    ],
  },
  {
    id: 'history-shares-rows',
    name: 'recording the same array again and again',
    explanation: 'when it changes later, so does every entry of history.',
    question: 'Is each entry of history an array of its own, down to its rows?',
    implementations: [
      altering(({ history, centroids }) => ({ history: history.map(() => centroids) })),
    ],
  },
  {
    id: 'history-start-twice',
    name: 'recording the centroids before each update',
    explanation: 'the start is then in history twice.',
    question: 'Do you push before the update or after it?',
    implementations: [altering(({ history }) => ({ history: [history[0], ...history] }))],
  },
  {
    id: 'converged-constant',
    name: 'a `converged` that never changes',
    explanation: 'it should say which of the two reasons ended the loop.',
    question: 'What should it be when the cap ends the loop, and what when nothing changes?',
    implementations: [true, false].map((converged) => altering(() => ({ converged }))),
  },
  {
    id: 'converge-inverted-flag',
    name: 'a `converged` that is the wrong way round',
    explanation: 'it is true when nothing changes any more.',
    question: 'Does your flag mean "moved" or "at rest"?',
    implementations: [altering(({ converged }) => ({ converged: !converged }))],
  },
  {
    id: 'lloyd-writes-into-start',
    name: 'moving the caller’s starting centroids',
    explanation: 'a second run would begin where the first one ended.',
    question: 'Does your copy of `initial` have rows of its own?',
    implementations: [
      (points, initial, cap) => {
        const run = right(points, initial, cap);
        run.centroids.forEach((row, c) => Object.assign(initial[c], row));
        return run;
      },
    ],
  },
];
