import type { Mistake } from 'kmeans-kit';
import { altering, DEFAULT_CAP, labelsBy, looping, type Loop, type Method } from './loop';
import { stoppingMistakes } from './stopping-mistakes';

/** The mistakes that any loop can have, and that show in its centroids and labels. */
export function loopMistakes(method: Method): Mistake<Loop>[] {
  const right = looping(method);
  const withCap =
    (capOf: (given: number | undefined) => number): Loop =>
    (points, initial, cap) =>
      right(points, initial, capOf(cap));
  const labelledBy = (step: number): Loop =>
    altering(right, ({ history }, points) => ({
      labels: labelsBy(method, points, history.at(step)!),
    }));
  /** Takes the place of an empty cluster from `places`. */
  const emptyTo =
    (places: (initial: Parameters<Loop>[1]) => Parameters<Loop>[1]): Loop =>
    (points, initial, cap) => {
      const update: Method['update'] = (all, labels) => method.update(all, labels, places(initial));
      return looping({ ...method, update })(points, initial, cap);
    };

  return [
    ...stoppingMistakes(method),
    {
      id: 'init-ignores-given-start',
      name: 'starting from the first points',
      explanation: 'the loop starts from the centroids in `initial`.',
      question: 'Where do your first centroids come from?',
      implementations: [
        (points, initial, cap) => right(points, points.slice(0, initial.length), cap),
      ],
    },
    {
      id: 'loop-updates-first',
      name: 'updating before the first assignment',
      explanation: 'with labels that are all 0, centroid 0 jumps to the middle of all the points.',
      question: 'Where do the labels for your first update come from?',
      implementations: [
        (points, initial, cap) =>
          right(
            points,
            method.update(
              points,
              points.map(() => 0),
              initial,
            ),
            cap,
          ),
      ],
    },
    {
      id: 'loop-empty-cluster',
      name: 'losing the centroid of an empty cluster',
      explanation: 'it stays where it was, and may win points later.',
      question: 'What does your update do for a label that no point has?',
      implementations: [emptyTo((initial) => initial.map((row) => row.map(() => 0)))],
    },
    {
      id: 'loop-empty-back-to-start',
      name: 'sending an empty cluster back to where it began',
      explanation: 'it stays where the last update left it.',
      question: 'Which centroids does your update fall back on: `initial`, or the current ones?',
      implementations: [emptyTo((initial) => initial)],
    },
    {
      id: 'cap-off-by-one',
      name: 'making one update too many or too few',
      explanation: '`maxIterations` counts updates.',
      question: 'With maxIterations = 1, how often does your loop body run?',
      implementations: [1, -1].map((extra) => withCap((cap = DEFAULT_CAP) => cap + extra)),
    },
    {
      id: 'cap-ignored',
      name: 'ignoring maxIterations',
      explanation: 'the loop goes on until nothing changes, whatever it was told.',
      question: 'Which are the two reasons to stop?',
      implementations: [withCap(() => DEFAULT_CAP)],
    },
    {
      id: 'cap-wrong-default',
      name: 'another default for maxIterations',
      explanation: 'with no third argument, the loop may make 300 updates.',
      question: 'Which number follows `maxIterations =` in your function’s parameters?',
      implementations: [withCap((cap = 100) => cap), withCap((cap = 1000) => cap)],
    },
    {
      id: 'converge-stale-labels',
      name: 'returning the labels from before the last update',
      explanation: 'when the cap stops the loop, the centroids have moved since.',
      question: 'Which centroids were your labels worked out from, and which do you return?',
      implementations: [labelledBy(-2)],
    },
    {
      id: 'labels-from-start',
      name: 'returning the labels of the starting centroids',
      explanation: 'they must fit the centroids that you return.',
      question: 'Which centroids were your labels worked out from?',
      implementations: [labelledBy(0)],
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
}
