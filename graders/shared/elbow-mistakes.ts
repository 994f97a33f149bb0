import { seededRandom, type Mistake } from 'kmeans-kit';
import { findElbow } from '../../solutions/elbow';
import { inverseTransform, transform } from '../../solutions/scaling';
import { bestKBySilhouette } from '../../solutions/silhouette';
import type { Recipe } from './elbow-recipe';
import { FITS, noFit, otherFit, unguarded, type Scaling } from './fits';
import { FEW_RESTARTS, NOT_SCALED, wrongScaler } from './project-mistakes';

type Change = Partial<Recipe>;

const restoring = (change: (value: number) => number): Change => ({
  restore: (centroids, scaler) => inverseTransform(centroids, scaler).map((row) => row.map(change)),
});

function changes(scaling: Scaling): Mistake<Change>[] {
  const fit = FITS[scaling];
  return [
    { ...NOT_SCALED, implementations: [{ fit: noFit }] },
    { ...wrongScaler(scaling), implementations: [{ fit: otherFit(scaling) }] },
    {
      id: 'project-curve-not-scaled',
      name: 'drawing the curve from the unscaled points',
      explanation: 'its elbow then belongs to other data than the points that you cluster.',
      question: 'Which points go to `inertiaCurve`, and which to `kMeans`?',
      implementations: [{ unscaled: 'curve' }],
    },
    {
      id: 'project-run-not-scaled',
      name: 'choosing k on the scaled points, but clustering the unscaled ones',
      explanation: 'the column with the largest units then decides the clusters.',
      question: 'Which points go to `inertiaCurve`, and which to `kMeans`?',
      implementations: [{ unscaled: 'kMeans', restore: (rows) => rows }, { unscaled: 'kMeans' }],
    },
    {
      id: 'scale-constant-column-nan',
      name: 'scaling that breaks on a constant column',
      explanation: 'its spread is 0, and 0 / 0 is NaN.',
      question: 'Which of your functions from the scaling lesson already deals with that?',
      implementations: [{ fit: unguarded(fit) }],
    },
    {
      id: 'project-curve-length',
      name: 'a curve that does not end at k = 10',
      explanation: 'the elbow is measured from the line between the two ends, so both matter.',
      question: 'What is the largest k that you try?',
      implementations: [5, 6, 8, 9, 11, 12].map((maxK) => ({ maxK })),
    },
    {
      id: 'project-fixed-k',
      name: 'the same k for all data',
      explanation: 'other data has another number of groups.',
      question: 'Which function reads k from the curve, and do you use what it returns?',
      implementations: [2, 3, 4, 5].map((k) => ({ chooseK: () => k })),
    },
    {
      id: 'project-k-off-by-one',
      name: 'a k that is one away from the elbow',
      explanation: '`findElbow` already returns a k, not an index.',
      question: 'Do you add or subtract anything between `findElbow` and `kMeans`?',
      implementations: [1, -1].map((by) => ({ chooseK: (curve) => findElbow(curve) + by })),
    },
    {
      id: 'project-largest-k',
      name: 'always taking the largest k',
      explanation: 'inertia is always lowest there, which is why we look for the elbow.',
      question: 'Which k do you give to `kMeans`?',
      implementations: [{ chooseK: ({ length }) => length }],
    },
    {
      id: 'project-k-by-silhouette',
      name: 'choosing k by the silhouette',
      explanation: 'it can prefer fewer clusters than the elbow does.',
      question: 'Which way of choosing k does the doc comment ask for?',
      implementations: [{ chooseK: (_, scaled) => bestKBySilhouette(scaled, 10, seededRandom(1)) }],
    },
    { ...FEW_RESTARTS, implementations: [{ restarts: 1 }, { restarts: 10 }] },
    {
      id: 'project-centres-scaled',
      name: 'leaving the centres in scaled units',
      explanation: '`kMeans` answers in the units that it was given.',
      question: 'Which function undoes `transform`, and do you return its result?',
      implementations: [{ restore: (centroids) => centroids }],
    },
    {
      id: 'project-centres-scaled-twice',
      name: 'scaling the centres again in place of undoing it',
      explanation: '`transform` only goes from the original units to the scaled ones.',
      question: 'Which function goes the other way?',
      implementations: [{ restore: transform }],
    },
    {
      id: 'project-centres-other-scaler',
      name: 'undoing the scaling with another scaler',
      explanation: 'only the scaler that made the points leads back to their units.',
      question: 'Do `transform` and `inverseTransform` get the very same scaler?',
      implementations: [
        { restore: (rows) => inverseTransform(rows, fit(rows)) },
        { restore: (rows, _, points) => inverseTransform(rows, otherFit(scaling)(points)) },
      ],
    },
    {
      id: 'project-centres-half-restored',
      name: 'undoing only half of the scaling',
      explanation: 'scaling subtracts an offset and then divides, and both must be undone.',
      question: 'Which of your functions from the scaling lesson already does that?',
      implementations: [
        { restore: (rows, { scale }) => inverseTransform(rows, { scale, offset: [0, 0] }) },
        { restore: (rows, { offset }) => inverseTransform(rows, { scale: [1, 1], offset }) },
      ],
    },
    {
      id: 'project-centres-swapped',
      name: 'swapping the two columns',
      explanation: 'each centre has the right two numbers, the wrong way round.',
      question: 'In which order do you put the two into a point, and read them from a centroid?',
      implementations: [
        { restore: (rows, scaler) => inverseTransform(rows, scaler).map((row) => row.reverse()) },
      ],
    },
    {
      id: 'project-centres-rounded',
      name: 'rounding the centres',
      explanation: 'rounding is for printing. On small units, nothing would be left.',
      question: 'What happens to a centre between `inverseTransform` and `return`?',
      implementations: [
        restoring(Math.floor),
        ...[0, 1, 2, 3].map((digits) => restoring((x) => Number(x.toFixed(digits)))),
      ],
    },
  ];
}

/** The mistakes that any elbow project can have. `build` makes the project from a changed recipe. */
export function elbowMistakes<Fn>(scaling: Scaling, build: (change: Change) => Fn): Mistake<Fn>[] {
  return changes(scaling).map((mistake) => ({
    ...mistake,
    implementations: mistake.implementations!.map((change) => build(change)),
  }));
}
