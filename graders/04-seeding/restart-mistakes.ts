import type { Mistake } from 'kmeans-kit';
import { inertia } from '../../solutions/inertia';
import { assign, lloyd } from '../../solutions/lloyd';
import { kMeans as right, kMeansPlusPlus, randomCentroids } from '../../solutions/seeding';
import type { Clustering, Point } from '../../solutions/types';
import { upTo } from '../shared/lists';
import { sortedAsText } from '../shared/slips';
import type { Picker } from './pick-mistakes';
import { plainDistances } from './restart-probes';

type KMeans = typeof right;

/** The parts of kMeans. A mistake replaces one of them. */
interface Parts {
  start: Picker;
  run(points: readonly Point[], start: number[][], restarts: number): Clustering;
  keep(runs: Clustering[]): Clustering;
}

function measured(
  points: readonly Point[],
  { centroids, labels }: Omit<Clustering, 'inertia'>,
): Clustering {
  return { centroids, labels, inertia: inertia(points, labels, centroids) };
}

const finished = (points: readonly Point[], start: number[][]): Clustering =>
  measured(points, lloyd(points, start));

const lowest = (runs: Clustering[]): Clustering =>
  runs.reduce((best, run) => (run.inertia < best.inertia ? run : best));

const kMeans =
  ({ start = kMeansPlusPlus, run = finished, keep = lowest }: Partial<Parts>): KMeans =>
  (points, k, random, restarts = 25) =>
    keep(upTo(restarts).map(() => run(points, start(points, k, random), restarts)));

const withRestarts =
  (change: (given: number | undefined) => number): KMeans =>
  (points, k, random, restarts) =>
    right(points, k, random, change(restarts));

const reporting = (
  cost: (run: Clustering, points: readonly Point[], start: number[][]) => number,
): KMeans =>
  kMeans({
    run(points, start) {
      const run = finished(points, start);
      return { ...run, inertia: cost(run, points, start) };
    },
  });

/** A search that starts from an empty result with this inertia. */
const startingAt = (inertia: number): KMeans =>
  kMeans({ keep: (runs) => lowest([{ centroids: [], labels: [], inertia }, ...runs]) });

export const restartMistakes: Mistake<KMeans>[] = [
  {
    id: 'restart-best-starts-at-zero',
    name: 'starting the search for the lowest inertia at 0',
    explanation: 'no run can beat that, so the empty placeholder is returned.',
    question: 'Which starting value does every real inertia beat?',
    implementations: [startingAt(0)],
  },
  {
    id: 'restart-never-replaced',
    name: 'a search in which no run ever wins',
    explanation: 'the placeholder comes back, with its inertia of Infinity.',
    question: 'Should a run win when its inertia is higher, or lower?',
    implementations: [() => ({ centroids: [], labels: [], inertia: Infinity })],
  },
  {
    id: 'restart-finite-sentinel',
    name: 'starting the search for the lowest inertia at a large number',
    explanation: 'in large units every run is above it, so none is kept.',
    question: 'Which starting value is larger than any inertia?',
    implementations: [startingAt(1e9), startingAt(Number.MAX_SAFE_INTEGER)],
  },
  {
    id: 'restart-returns-start',
    name: 'returning the starting centroids',
    explanation:
      'they are still rows of the data, so Lloyd’s loop never ran or its result was lost.',
    question:
      'Which centroids go into your result: those that `lloyd` gets, or those that it returns?',
    implementations: [
      kMeans({
        run: (points, start) =>
          measured(points, { centroids: start, labels: assign(points, start) }),
      }),
      kMeans({ run: (points, start) => ({ ...finished(points, start), centroids: start }) }),
    ],
  },
  {
    id: 'restart-unfinished-runs',
    name: 'cutting Lloyd’s loop short',
    explanation: 'the result is one that a further update would still change.',
    question: 'What does the third argument of `lloyd` mean, and do you need to pass it?',
    implementations: [
      kMeans({
        run: (points, start, restarts) => measured(points, lloyd(points, start, restarts)),
      }),
      ...[1, 10, 50, 100, 200].map((cap) =>
        kMeans({ run: (points, start) => measured(points, lloyd(points, start, cap)) }),
      ),
    ],
  },
  {
    id: 'restart-labels-misnumbered',
    name: 'labels and centroids that are numbered differently',
    explanation:
      'the centroids are right, but label c does not lead to centroid c. Sorting them does that.',
    question: 'Do both come from one and the same run, in its order?',
    implementations: [
      kMeans({
        keep: (runs) => ({
          ...lowest(runs),
          centroids: lowest(runs).centroids.toSorted((a, b) => a[0] - b[0]),
        }),
      }),
    ],
  },
  {
    id: 'restart-inertia-of-start',
    name: 'measuring the inertia with the starting centroids',
    explanation: 'it comes out higher than that of the clusters that are returned.',
    question: 'Which centroids do you pass to `inertia`?',
    implementations: [reporting(({ labels }, points, start) => inertia(points, labels, start))],
  },
  {
    id: 'restart-other-measure',
    name: 'reporting another measure than the inertia',
    explanation: 'inertia is the sum of squared distances, with no mean and no square root.',
    question: 'Which function from the last lesson already works it out?',
    implementations: [
      reporting((run, points) => run.inertia / points.length),
      reporting((run) => Math.sqrt(run.inertia)),
      reporting(plainDistances),
    ],
  },
  {
    id: 'restart-mixed-result',
    name: 'mixing parts of different runs',
    explanation:
      'after one run the centroids, labels and inertia fit together, but not after several.',
    question: 'When a better run comes along, which of the three do you replace?',
    implementations: (['centroids', 'labels', 'inertia'] as const).map((field) =>
      kMeans({ keep: (runs) => ({ ...lowest(runs), [field]: runs.at(-1)![field] }) }),
    ),
  },
  {
    id: 'restart-not-plus-plus',
    name: 'starting without k-means++',
    explanation: 'its runs often miss a far point, which k-means++ would all but surely pick.',
    question: 'Which function makes your starting centroids?',
    implementations: [kMeans({ start: randomCentroids })],
  },
  {
    id: 'restart-keeps-worst',
    name: 'keeping the run with the highest inertia',
    explanation: 'more restarts then make the result worse.',
    question: 'Is a tighter clustering one with more inertia, or less?',
    implementations: [
      kMeans({ keep: (runs) => runs.toSorted((a, b) => b.inertia - a.inertia)[0] }),
    ],
  },
  {
    id: 'restart-single-run',
    name: 'letting just one run count',
    explanation:
      'many restarts do no better than one. Either every run has the same start, or the first or last run is returned whatever its inertia.',
    question:
      'If you log each run’s inertia, do they differ, and is the lowest the one you return?',
    implementations: [withRestarts(() => 1), kMeans({ keep: (runs) => runs.at(-1)! })],
  },
  {
    id: 'restart-loses-best',
    name: 'not finding the best of all the runs',
    explanation:
      'restarts help, but less than they should. Either the loop ends early, or a run is compared with another than the best so far.',
    question: 'How many runs are made, and what is each one’s inertia compared with?',
    implementations: [
      kMeans({
        keep: (runs) => runs.findLast((run, i) => i === 0 || run.inertia < runs[i - 1].inertia)!,
      }),
      kMeans({
        keep: (runs) => runs.findLast((run, i) => i === 0 || run.inertia < runs[0].inertia)!,
      }),
      kMeans({ keep: (runs) => runs.find((run, i) => !(runs[i + 1]?.inertia < run.inertia))! }),
    ],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the inertias as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'Do you need to sort at all to find the lowest?',
    implementations: [
      kMeans({
        keep(runs) {
          const [first] = sortedAsText(runs.map((run) => run.inertia));
          return runs.find((run) => run.inertia === first)!;
        },
      }),
    ],
  },
  {
    id: 'restart-needs-margin',
    name: 'asking a run to be better by some margin',
    explanation:
      'in small units no run ever is, so the first one stays. Rounding the inertias does the same.',
    question: 'Is an inertia of 0.0000001 better than one of 0.0000002?',
    implementations: [1e-4, 1e-6].map((margin) =>
      kMeans({
        keep: (runs) =>
          runs.reduce((best, run) => (run.inertia < best.inertia - margin ? run : best)),
      }),
    ),
  },
  {
    id: 'restart-count-ignored',
    name: 'making a fixed number of runs',
    explanation: 'with `restarts` = 1 it still does as well as many runs would.',
    question: 'Where does your loop use `restarts`?',
    implementations: [withRestarts(() => 25), withRestarts(() => 10)],
  },
  {
    id: 'restart-one-too-many',
    name: 'making one run too many',
    explanation: '`restarts` counts all the runs, the first included.',
    question: 'With `restarts` = 1, how many times is `lloyd` called?',
    implementations: [withRestarts((restarts = 25) => restarts + 1)],
  },
  {
    id: 'restart-one-too-few',
    name: 'making one run too few',
    explanation: '`restarts` counts all the runs, and it may be as low as 1.',
    question: 'With `restarts` = 1, and with 2, how many times is `lloyd` called?',
    implementations: [
      withRestarts((restarts = 25) => restarts - 1),
      kMeans({ keep: (runs) => lowest(runs.slice(1)) }),
    ],
  },
  {
    id: 'restart-other-default',
    name: 'another default for `restarts`',
    explanation: 'the later lessons count on 25 runs when the argument is left out.',
    question: 'What follows `restarts` in your list of parameters?',
    implementations: [1, 10, 20, 24, 26].map((other) =>
      withRestarts((restarts = other) => restarts),
    ),
  },
];
