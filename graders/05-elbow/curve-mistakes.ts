import { examples, isClose, probe, slow, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/elbow';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import type { Point } from '../../solutions/types';
import { sum, upTo } from '../shared/lists';
import { probeOf } from '../shared/parts';
import { onALine } from '../shared/rows';
import { allRuns, curveCall, missOdds, threeEndingsCalls } from './curve-checks';

type Curve = typeof solution.inertiaCurve;

const right = solution.inertiaCurve;

/** A curve over other values of k than 1 to maxK. */
const over =
  (ks: (maxK: number) => number[], restarts?: (k: number, maxK: number) => number): Curve =>
  (points, maxK, random) =>
    ks(maxK).map((k) => kMeans(points, k, random, restarts?.(k, maxK)).inertia);

const range = (from: number, to: number): number[] => upTo(to - from + 1).map((i) => from + i);
const oneTo = (maxK: number): number[] => range(1, maxK);

const altering =
  (
    change: (entry: number, i: number, curve: number[], points: readonly Point[]) => number,
  ): Curve =>
  (points, maxK, random) =>
    right(points, maxK, random).map((entry, i, curve) => change(entry, i, curve, points));

/** Each gap dwarfs the one before, so that even a single run finds the best clustering. */
const STEEP = [0, 2, 100, 6000, 400_000].map((x, i) => [x, i % 2]);

export const curveProbes = [
  probe({
    given: [examples(...[2, 3, 4].map((maxK) => ({ points: STEEP, maxK, seed: 1 })))],
    call: curveCall,
  }),
  probe({
    given: [examples({ points: onALine(0, 0.0013, 0.5), maxK: 2, seed: 1 })],
    call: curveCall,
    observe: ([, entry]) => isClose(entry, 0.0013 ** 2 / 2),
  }),
  probe({
    given: [examples({ points: onALine(0, 2), maxK: 2, seed: 1 })],
    call: curveCall,
    observe: ([, entry]) => entry < 1e-15,
  }),
  probe({
    given: [slow(2000, examples({ times: 60, seed: 1 }))],
    call: threeEndingsCalls,
    observe: (curves) => curves.filter(missOdds().happened).length > 1,
  }),
  probe({
    given: [slow(1000, examples({ points: onALine(...upTo(12)), maxK: 11, seed: 1 }))],
    call: curveCall,
    observe: ({ length }) => length,
  }),
  probeOf(allRuns),
];

export const curveMistakes: Mistake<Curve>[] = [
  {
    id: 'curve-starts-at-two',
    name: 'starting at k = 2',
    explanation: 'entry 0 is for a single cluster, and the elbow’s line is drawn from there.',
    question: 'Which k does your first call of `kMeans` get?',
    implementations: [over((maxK) => range(2, maxK)), over((maxK) => range(2, maxK + 1))],
  },
  {
    id: 'curve-starts-at-zero',
    name: 'starting at k = 0',
    explanation: 'indices count from 0, but there is no clustering without a cluster.',
    question: 'Entry i is for which k?',
    implementations: [over((maxK) => range(0, maxK - 1)), over((maxK) => range(0, maxK))],
  },
  {
    id: 'curve-indexed-by-k',
    name: 'storing the inertia for k at index k',
    explanation: 'entry 0 is then left over, and the list is one too long.',
    question: 'At which index does k = 1 belong?',
    implementations: [
      (...args) => [0, ...right(...args)],
      (...args) => Array<number>(1).concat(right(...args)),
    ],
  },
  {
    id: 'curve-stops-short',
    name: 'stopping before maxK',
    explanation: 'maxK itself belongs to the curve.',
    question: 'Does your loop test with < or with <=?',
    implementations: [over((maxK) => range(1, maxK - 1))],
  },
  {
    id: 'curve-one-too-many',
    name: 'going on to maxK + 1',
    explanation: 'the curve should have exactly maxK entries.',
    question: 'Which k does your last call of `kMeans` get?',
    implementations: [over((maxK) => range(1, maxK + 1))],
  },
  {
    id: 'curve-fixed-length',
    name: 'a typed-in highest k',
    explanation: 'the caller decides how long the curve is.',
    question: 'Where does your loop use `maxK`?',
    implementations: [over(() => oneTo(10)), over((maxK) => oneTo(Math.min(maxK, 10)))],
  },
  {
    id: 'curve-same-k',
    name: 'clustering with the same k every time',
    explanation: 'the curve comes out flat.',
    question: 'Which variable changes as your loop goes round, and which do you pass to `kMeans`?',
    implementations: [over((maxK) => upTo(maxK).fill(maxK)), over((maxK) => upTo(maxK).fill(1))],
  },
  {
    id: 'curve-reversed',
    name: 'building the curve backwards',
    explanation: 'k = 1, with the highest inertia, comes first.',
    question: 'At which end of the list does each new entry go?',
    implementations: [over((maxK) => oneTo(maxK).reverse())],
  },
  {
    id: 'curve-last-only',
    name: 'returning a single entry',
    explanation: 'the curve needs one for every k.',
    question: 'Are the list and the `return` outside your loop?',
    implementations: [over(() => [1]), over((maxK) => [maxK])],
  },
  {
    id: 'curve-logged',
    name: 'taking logarithms too early',
    explanation: 'the curve holds plain inertias. `findElbow` takes the logarithms itself.',
    question: 'What does the example in the doc comment return?',
    implementations: [Math.log, Math.log2, Math.log10].map((log) =>
      altering((entry) => log(entry)),
    ),
  },
  {
    id: 'curve-rescaled',
    name: 'dividing the inertia, or taking its root',
    explanation: 'each entry is the inertia just as `kMeans` reports it.',
    question: 'What happens to the inertia between `kMeans` and your list?',
    implementations: [
      altering((entry, _, __, points) => entry / points.length),
      altering((entry, i) => entry / (i + 1)),
      altering((entry, _, curve) => entry / curve[0]),
      altering((entry) => Math.sqrt(entry)),
    ],
  },
  {
    id: 'curve-running-total',
    name: 'adding each inertia to those before it',
    explanation: 'each k is a clustering of its own, and the curve should fall.',
    question: 'Does anything carry over from one k to the next?',
    implementations: [altering((_, i, curve) => sum(curve.slice(0, i + 1)))],
  },
  {
    id: 'curve-scales-points',
    name: 'scaling the points first',
    explanation: 'whether to scale is the caller’s choice, and may already have been made.',
    question: 'Which points does `kMeans` get?',
    implementations: [fitMinMax, fitStandard].map(
      (fit) => (points, maxK, random) => right(transform(points, fit(points)), maxK, random),
    ),
  },
  {
    id: 'curve-rounded',
    name: 'rounding the inertia',
    explanation: 'in small units, that loses all of it.',
    question: 'What is left of an inertia of 0.0004?',
    implementations: [1, 100].map((unit) => altering((entry) => Math.round(entry * unit) / unit)),
  },
  {
    id: 'curve-avoids-zero',
    name: 'dropping or replacing an inertia of 0',
    explanation: 'when every point has a cluster of its own, 0 is the right entry.',
    question: 'What should the curve of [0] and [2] be, up to k = 2?',
    implementations: [
      (...args) => right(...args).filter(Boolean),
      altering((entry) => entry || 1e-6),
    ],
  },
  {
    id: 'curve-few-restarts',
    name: 'giving each k too few fresh starts',
    explanation: 'an unlucky run then puts a bump in the curve.',
    question: 'Does `kMeans` get the `random` that you were given, and no fourth argument?',
    implementations: [
      ...[1, 10, 20].map((runs) => over(oneTo, () => runs)),
      over(oneTo, (k) => k),
      over(oneTo, (_, maxK) => maxK),
      (points, maxK) => right(points, maxK, () => 0.5),
    ],
  },
];
