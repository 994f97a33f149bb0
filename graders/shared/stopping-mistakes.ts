import { isAlike, type Mistake } from 'kmeans-kit';
import { ascending, clusterSizes, sum } from './lists';
import { altering, labelsBy, looping, type Loop, type Method, type Move, type Stop } from './loop';
import { columnsOf } from './tables';

const shifts = ({ old, now }: Move): number[][] =>
  now.map((row, c) => row.map((x, j) => x - old[c][j]));
const isZero = (x: number): boolean => x === 0;
const rests = (shift: number[]): boolean => shift.every(isZero);

const FIRST_OR_LAST = [[0, 1], [0, 2], [-1]];

/** The centroids' numbers without their order: all together, within each, and within each column. */
const UNORDERED: ((centroids: number[][]) => unknown)[] = [
  (centroids) => ascending([...new Set(centroids.flat())]),
  (centroids) => ascending(centroids.flat()),
  (centroids) => centroids.map(ascending),
  (centroids) => columnsOf(centroids).map(ascending),
];

/** Loops that assign and update rightly, but stop at the wrong time. */
export function stoppingMistakes(method: Method): Mistake<Loop>[] {
  const right = looping(method);
  const when = (stop: Stop): Loop => looping(method, stop);
  /** A loop that watches the centroids may leave before or after it keeps the new ones. */
  const leavingEitherWay = (stop: Stop): Loop[] => [
    when(stop),
    altering(when(stop), ({ converged, history }) => ({
      centroids: history.at(converged ? -2 : -1)!,
    })),
  ];
  const watching = (...tests: ((shifts: number[][]) => boolean)[]): Loop[] =>
    tests.flatMap((test) => leavingEitherWay((move) => test(shifts(move))));

  return [
    {
      id: 'converge-after-one-update',
      name: 'stopping after the first update',
      explanation:
        'either the new centroids are never assigned to, or the test for change always says "none". That happens when old and new are the same array, when the test is flipped or has `some` for `every`, or when a `return` sits inside `forEach`.',
      question:
        'After one update that moves a centroid, what does your stopping test compare, and what comes next?',
      implementations: [when(() => true)],
    },
    {
      id: 'converge-never-moves',
      name: 'returning the starting centroids',
      explanation: 'the result of an update is never kept, or the loop stops before it is.',
      question: 'After an update, which variable holds the new centroids, and which do you return?',
      implementations: [altering(right, ({ history }) => ({ centroids: history[0] }))],
    },
    {
      id: 'converge-after-two-updates',
      name: 'stopping after the second update',
      explanation:
        'from then on, old and new are one array, so nothing seems to change. Or the number of rounds is fixed.',
      question: 'Does each round compare with a copy that the next update cannot touch?',
      implementations: [(points, initial, cap = 2) => right(points, initial, Math.min(cap, 2))],
    },
    {
      id: 'converge-any-centroid-still',
      name: 'stopping as soon as one centroid or coordinate rests',
      explanation: 'the others may still be moving.',
      question: 'Must some of them rest, or every one?',
      implementations: watching(
        (all) => all.some(rests),
        (all) => all.flat().some(isZero),
        (all) => all.every((row) => row.some(isZero)),
      ),
    },
    {
      id: 'converge-last-centroid-only',
      name: 'letting only some centroids decide when to stop',
      explanation: 'the others are not looked at, or each overwrites the flag of the one before.',
      question: 'If one centroid moves and all the others rest, what does your test say?',
      implementations: FIRST_OR_LAST.flatMap((some) =>
        watching((all) => all.slice(...some).every(rests)),
      ),
    },
    {
      id: 'converge-one-column-only',
      name: 'watching only some columns for movement',
      explanation: 'a centroid can move along another.',
      question: 'Which coordinates does your stopping test compare?',
      implementations: FIRST_OR_LAST.flatMap((some) =>
        watching((all) => all.every((row) => rests(row.slice(...some)))),
      ),
    },
    {
      id: 'converge-signed-shift',
      name: 'measuring movement with its sign',
      explanation:
        'a large move in the negative direction then counts as rest, or cancels another.',
      question: 'What does your test make of a move of −5, and of one of +5 beside it?',
      implementations: [
        ...[1, -1].flatMap((sign) =>
          watching(
            (all) => all.flat().every((shift) => sign * shift < 1e-9),
            (all) => sign * sum(all.flat()) < 1e-9,
          ),
        ),
        ...watching((all) => Math.abs(sum(all.flat())) < 1e-9),
      ],
    },
    {
      id: 'converge-order-ignored',
      name: 'comparing the coordinates without their order',
      explanation:
        'a centroid that goes from [9, 5] to [5, 9] has moved, though its numbers are the same.',
      question: 'Is each new coordinate compared with the old one in the same place?',
      implementations: UNORDERED.flatMap((seen) =>
        leavingEitherWay(({ old, now }) => isAlike(seen(old), seen(now))),
      ),
    },
    {
      id: 'converge-sizes-only',
      name: 'comparing the sizes of the clusters',
      explanation: 'two points can trade places and leave every size the same.',
      question: 'What must be the same for each single point?',
      implementations: [
        when(({ old, oldLabels, labels }) =>
          isAlike(clusterSizes(oldLabels, old.length), clusterSizes(labels, old.length)),
        ),
      ],
    },
    {
      id: 'converge-any-label-still',
      name: 'stopping as soon as some label stays the same',
      explanation: 'the others may still be changing.',
      question: 'Must some labels stay, or every one?',
      implementations: [
        when(({ oldLabels, labels }) => labels.at(-1) === oldLabels.at(-1)),
        when(({ oldLabels, labels }) => labels[0] === oldLabels[0]),
      ],
    },
    {
      id: 'converge-labels-start-at-zero',
      name: 'starting from labels that are all 0',
      explanation: 'when all points really are nearest to centroid 0, that looks like "no change".',
      question: 'Before the first assignment, is there anything to compare with?',
      implementations: [
        altering(right, ({ history: [initial] }, points) =>
          labelsBy(method, points, initial).every(isZero) ? { centroids: initial } : {},
        ),
      ],
    },
    {
      id: 'converge-loose-tolerance',
      name: 'stopping when the moves are merely small',
      explanation:
        'in small units, a small move matters. Only 1e-9 or less may count as none, and that is 1e-18 for a squared distance.',
      question: 'How can you tell that nothing changed, without choosing a number?',
      implementations: [1e-4, 1e-8].flatMap((tolerance) =>
        watching((all) => all.flat().every((shift) => Math.abs(shift) < tolerance)),
      ),
    },
  ];
}
