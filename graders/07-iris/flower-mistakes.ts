import type { Mistake } from 'kmeans-kit';
import type { clusterIris } from '../../solutions/iris';
import { fitMinMax } from '../../solutions/scaling';
import type { Flower, IrisResult } from '../../solutions/types';
import { elbowMistakes } from '../shared/elbow-mistakes';
import { centreProbes, groupProbes, probesOf } from '../shared/elbow-probes';
import { follow, type Recipe } from '../shared/elbow-recipe';
import { CORNER, NESTED } from '../shared/layouts';
import { BY_POSITION, readInOrder } from '../shared/records';
import { project, restarts } from './flower-checks';

type ClusterIris = typeof clusterIris;
type Field = keyof Flower;

const on = probesOf(project);

export const flowerProbes = [
  // The first entry owes nothing to luck, and shows both the columns and their scaling.
  on([CORNER, NESTED], ({ curve }) => curve[0]),
  on([NESTED], ({ curve }) => Math.sign(curve.length - 10)),
  ...groupProbes(project),
  on([CORNER, NESTED], ({ k }) => k),
  ...centreProbes(project),
  ...restarts.probes,
];

const using =
  (change: Partial<Recipe>, fields: Field[] = ['petalLength', 'petalWidth']): ClusterIris =>
  (flowers, random) => {
    const points = flowers.map((flower) => fields.map((field) => flower[field]));
    return follow({ fit: fitMinMax, ...change }, points, random);
  };

const altering =
  (change: (result: IrisResult) => Partial<IrisResult>): ClusterIris =>
  (flowers, random) => {
    const result = using({})(flowers, random);
    return { ...result, ...change(result) };
  };

const FIELDS: Field[] = ['sepalLength', 'sepalWidth', 'petalLength', 'petalWidth'];

const WRONG_COLUMNS: Field[][] = [
  ['sepalLength', 'sepalWidth'],
  ['sepalLength', 'petalWidth'],
  ['petalLength', 'sepalWidth'],
  ['sepalLength', 'petalLength'],
  FIELDS,
];

const ONE_COLUMN: Field[][] = [
  ['petalLength'],
  ['petalWidth'],
  ['petalLength', 'petalLength'],
  ['petalWidth', 'petalWidth'],
];

export const flowerMistakes: Mistake<ClusterIris>[] = [
  {
    id: 'project-wrong-columns',
    name: 'letting the sepals in',
    explanation: 'only the petals are to be clustered.',
    question: 'Which fields of a flower go into its point?',
    implementations: WRONG_COLUMNS.map((fields) => using({}, fields)),
  },
  {
    id: 'project-one-column',
    name: 'using only one of the two petal measurements',
    explanation: 'groups that differ in the other one then look like one group.',
    question: 'Which fields of a flower go into its point?',
    implementations: ONE_COLUMN.map((fields) => using({}, fields)),
  },
  {
    ...BY_POSITION,
    implementations: [
      (flowers, random) =>
        using({})(
          flowers.map((each) => readInOrder(each, FIELDS)),
          random,
        ),
    ],
  },
  ...elbowMistakes('minMax', using),
  {
    id: 'iris-curve-lacks-first',
    name: 'a curve that starts at k = 2',
    explanation: 'entry 0 is for k = 1, and `findElbow` counts on that.',
    question: 'What is the smallest k that you try?',
    implementations: [altering(({ curve }) => ({ curve: curve.slice(1) }))],
  },
  {
    id: 'iris-curve-logged',
    name: 'returning the logarithms of the curve',
    explanation: '`curve` holds plain inertias. `findElbow` takes their logarithms by itself.',
    question: 'What happens to the result of `inertiaCurve` before you return it?',
    implementations: [altering(({ curve }) => ({ curve: curve.map(Math.log) }))],
  },
  {
    id: 'iris-restores-points',
    name: 'undoing the scaling of the points, not of the centroids',
    explanation: '`centroids` then has a row for each flower.',
    question: 'Which rows do you give to `inverseTransform`?',
    implementations: [
      using({ restore: (_centroids, _scaler, points) => points.map((point) => [...point]) }),
    ],
  },
  {
    id: 'iris-k-misreported',
    name: 'clustering with one k, and reporting another',
    explanation: 'the clusters are right, but `k` is not their number.',
    question: 'Is the `k` that you return the one that you gave to `kMeans`?',
    implementations: [
      (k: number): number => k - 1,
      (k: number): number => k + 1,
      (): number => 3,
    ].map((report) => altering(({ k }) => ({ k: report(k) }))),
  },
  {
    id: 'iris-labels-of-another-run',
    name: 'labels and centroids that are numbered differently',
    explanation: 'each run of `kMeans` numbers its clusters anew, and sorting moves them too.',
    question: 'Do both come from one and the same run, in its order?',
    implementations: [
      altering(({ centroids: [first, ...rest] }) => ({ centroids: [...rest, first] })),
    ],
  },
];
