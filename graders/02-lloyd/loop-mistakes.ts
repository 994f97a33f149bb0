import { probe, type Mistake, type Probe } from 'kmeans-kit';
import { lloyd as right } from '../../solutions/lloyd';
import type { LloydRun } from '../../solutions/types';
import {
  altering,
  DEFAULT_CAP,
  looping,
  MEANS,
  movingSteps,
  type Loop,
  type Method,
  type Stop,
} from '../shared/loop';
import { endingProbes } from '../shared/loop-checks';
import { loopMistakes } from '../shared/loop-mistakes';
import type { Capped, Start } from '../shared/loop-starts';
import { lloydStarts } from './inputs';
import { anyCaps, MAX_IDLE_STEPS, mustConverge, run, runCapped, student } from './loop-checks';

const whole = (observe: (run: LloydRun, start: Start) => unknown): Probe =>
  probe({ given: lloydStarts.uncapped, call: run, observe });

const cut = (observe: (run: LloydRun, start: Capped) => unknown): Probe =>
  probe({ given: anyCaps, call: runCapped, observe });

export const lloydProbes = endingProbes(
  lloydStarts,
  student.lloyd,
  whole(({ history }) => movingSteps(history)),
  whole(({ history }, { steps }) => Math.min(history.length, steps.length)),
  whole(({ history: { length } }, { steps }) => ({
    idles: length > steps.length + MAX_IDLE_STEPS,
    reachesCap: length >= DEFAULT_CAP,
  })),
  cut(({ history }) => movingSteps(history)),
  cut(({ converged }, start) => (mustConverge(start) === undefined ? null : converged)),
);

const centroidsRest: Stop = ({ old, now }) => String(old) === String(now);

/** Makes the confirming update too. */
const watchingCentroids = looping(MEANS, centroidsRest);

/** A point stays a member of every cluster that it has ever joined, once for each time. */
const neverClearing =
  (stop?: Stop): Loop =>
  (points, initial, cap) => {
    const sums = initial.map((row) => row.map(() => 0));
    const sizes = initial.map(() => 0);
    const update: Method['update'] = (_, labels, previous) => {
      labels.forEach((c, i) => {
        sizes[c]++;
        sums[c] = sums[c].map((total, j) => total + points[i][j]);
      });
      return sums.map((row, c) => (sizes[c] ? row.map((x) => x / sizes[c]) : [...previous[c]]));
    };
    return looping({ ...MEANS, update }, stop)(points, initial, cap);
  };

export const lloydMistakes: Mistake<Loop>[] = [
  ...loopMistakes(MEANS),
  {
    id: 'converge-never-tests',
    name: 'never noticing that nothing changes',
    explanation:
      'the loop runs on to the cap. Two arrays are never `===`, even with equal numbers.',
    question: 'What ends your loop early, and can it ever be true?',
    implementations: [looping(MEANS, () => false)],
  },
  {
    id: 'loop-fixed-rounds',
    name: 'always making the same number of rounds, such as ten',
    explanation: 'the loop looks neither at whether anything changes, nor at `maxIterations`.',
    question: 'Which are the two reasons to stop?',
    implementations: [10, 20, 50, 100].flatMap((rounds): Loop[] => {
      const fixed: Loop = (points, initial) => looping(MEANS, () => false)(points, initial, rounds);
      return [fixed, altering(fixed, () => ({ converged: true }))];
    }),
  },
  {
    id: 'loop-needs-both-reasons',
    name: 'going on after nothing changes',
    explanation:
      'the loop ends only when nothing changes and the updates have run out as well. Either is enough.',
    question: 'When just one of the two reasons to stop holds, is your loop’s test true or false?',
    implementations: [
      (points, initial, cap = DEFAULT_CAP) => {
        const needed = right(points, initial).history.length - 1;
        return {
          ...looping(MEANS, () => false)(points, initial, Math.max(cap, needed)),
          converged: true,
        };
      },
    ],
  },
  {
    id: 'update-members-not-cleared',
    name: 'keeping the members of earlier rounds',
    explanation: 'a point that has left a cluster still pulls at its centroid.',
    question: 'When a new round begins, what should each cluster’s list or sum hold?',
    implementations: [neverClearing(), neverClearing(centroidsRest)],
  },
  {
    id: 'history-misses-start',
    name: 'leaving the start out of history',
    explanation: 'history[0] is `initial`.',
    question: 'What is in history before the first update?',
    implementations: [altering(right, ({ history }) => ({ history: history.slice(1) }))],
  },
  {
    id: 'history-misses-end',
    name: 'leaving the last update out of history',
    explanation: 'its last entry equals `centroids`, also when the loop runs out of updates.',
    question: 'Do you push before the update or after it, and can the loop end in between?',
    implementations: [right, watchingCentroids].map((loop) =>
      altering(loop, ({ history }) => ({ history: history.slice(0, -1) })),
    ),
  },
  {
    id: 'history-ends-only',
    name: 'not recording each update',
    explanation: 'history needs the start, and then an entry for every update.',
    question: 'Where in your loop does history grow?',
    implementations: [
      altering(right, () => ({ history: [] })),
      altering(right, ({ history }) => ({ history: [history[0]] })),
      altering(right, ({ history, centroids }) => ({ history: [history[0], centroids] })),
      altering(right, ({ centroids }) => ({ history: [centroids] })),
    ],
  },
  {
    id: 'history-shares-rows',
    name: 'recording the same array again and again',
    explanation: 'when it changes later, so does every entry of history.',
    question: 'Is each entry of history an array of its own, down to its rows?',
    implementations: [
      altering(right, ({ history, centroids }) => ({ history: history.map(() => centroids) })),
      altering(right, ({ history, centroids }) => ({
        history: history.map((step, t) => (t === 0 ? step : centroids)),
      })),
    ],
  },
  {
    id: 'history-reversed',
    name: 'recording history backwards',
    explanation: 'the start comes first, and the final centroids last.',
    question: 'At which end of the list does each new entry go?',
    implementations: [right, watchingCentroids].map((loop) =>
      altering(loop, ({ history }) => ({ history: history.toReversed() })),
    ),
  },
  {
    id: 'history-start-twice',
    name: 'recording the centroids before each update',
    explanation: 'the start is then in history twice.',
    question: 'Do you push before the update or after it?',
    implementations: [
      altering(right, ({ history }) => ({ history: [history[0], ...history] })),
      altering(watchingCentroids, ({ history }) => ({
        history: [history[0], ...history.slice(0, -1)],
      })),
    ],
  },
  {
    id: 'converged-constant',
    name: 'a `converged` that never changes',
    explanation: 'it should say which of the two reasons ended the loop.',
    question: 'What should it be when the cap ends the loop, and what when nothing changes?',
    implementations: [true, false].map((converged) => altering(right, () => ({ converged }))),
  },
  {
    id: 'converge-inverted-flag',
    name: 'a `converged` that is the wrong way round',
    explanation: 'it is true when nothing changes any more.',
    question: 'Does your flag mean "moved" or "at rest"?',
    implementations: [altering(right, ({ converged }) => ({ converged: !converged }))],
  },
  {
    id: 'converged-from-count',
    name: 'telling `converged` from the number of updates',
    explanation: 'the very last update allowed can be the one that shows that nothing changes.',
    question: 'Can your loop note that it saw no change, at the moment when it does?',
    implementations: [
      altering(watchingCentroids, ({ history }, _, cap) => ({ converged: history.length <= cap })),
    ],
  },
];
