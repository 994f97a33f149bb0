import { fc, seededRandom } from 'kmeans-kit';
import { cancer, cancerSplit } from '../../datasets/cancer';
import { pickRows } from '../../datasets/dataset';
import { nameClusters } from '../../solutions/cancer';
import { assign, lloyd } from '../../solutions/lloyd';
import { fitMinMax, inverseTransform, transform } from '../../solutions/scaling';
import { between, distinctCount, listOf, seed, TINY, TINY_SIGNED } from '../shared/arbitraries';
import type { Blobs } from '../shared/blobs';
import { upTo } from '../shared/lists';
import { meansOf } from '../shared/projects';
import { hasNoTies } from '../shared/ties';

/** The arguments of `predictHeldOut`, and the one right answer. */
export interface HeldOut {
  train: number[][];
  truth: number[];
  test: number[][];
  k: number;
  expected: number[];
}

/** The training rows have known clusters. Test rows that lie on a border are left out. */
export function heldOut({ points, labels, k }: Blobs, truth: number[], rows: number[][]): HeldOut {
  const scaler = fitMinMax(points);
  const centroids = meansOf(transform(points, scaler), labels, k);
  const test = rows.filter((row) => hasNoTies(transform([row], scaler), centroids));
  const names = nameClusters(labels, truth, k);
  const expected = assign(transform(test, scaler), centroids).map((c) => names[c]);
  return { train: points, truth, test, k, expected };
}

/** Each row is a cluster of its own, which leaves nothing to luck and little to work out. */
export const rowByRow = (points: number[][], truth: number[], test: number[][]): HeldOut =>
  heldOut({ points, labels: upTo(points.length), k: points.length }, truth, test);

export const tinyHeldOut: fc.Arbitrary<HeldOut> = fc
  .tuple(listOf(listOf(TINY.value, 2), [2, 3]), listOf(listOf(TINY_SIGNED.value, 2), [1, 2]))
  .filter(([train]) => distinctCount(train) === train.length)
  .map(([train, test]) => rowByRow(train, [7, 4, 5].slice(0, train.length), test))
  .filter(({ test }) => test.length > 0);

/**
 * Rows all over the training range and beyond it, much farther in the last column than in the
 * others. Any other scaler then moves the borders between the clusters across some of them.
 */
export function scattered({ points }: Blobs, rows: number, n: number): number[][] {
  const random = seededRandom(n);
  const last = points[0].length - 1;
  const scaled = upTo(rows).map((i) =>
    points[0].map((_, j) => (j === last && i % 4 === 0 ? 6 * random() - 2 : 1.4 * random() - 0.2)),
  );
  const short = (x: number): number => Number(x.toPrecision(4));
  return inverseTransform(scaled, fitMinMax(points)).map((row) => row.map(short));
}

/** Every cluster has a class of its own, and no class is a cluster's number. */
export const ownClasses = ({ labels }: Blobs): number[] => labels.map((label) => 10 + 3 * label);

/** Clusters take turns with two classes. The first member, and the last of five or more, dissent. */
export function mixedClasses({ labels }: Blobs, classes: number[]): number[] {
  return labels.map((label, i) => {
    const size = labels.filter((other) => other === label).length;
    const dissents =
      (size >= 3 && i === labels.indexOf(label)) || (size >= 5 && i === labels.lastIndexOf(label));
    return classes[(label + Number(dissents)) % 2];
  });
}

export function withMixedClasses(
  groups: fc.Arbitrary<Blobs>,
  testOf = (data: Blobs, n: number): number[][] => scattered(data, 20, n),
): fc.Arbitrary<HeldOut> {
  const classes = fc.noShrink(fc.uniqueArray(between([0, 999]), { minLength: 2, maxLength: 2 }));
  return fc
    .tuple(groups, classes, seed)
    .map(([data, two, n]) => heldOut(data, mixedClasses(data, two), testOf(data, n)));
}

/** The lesson's split of the real tumours. Every start that we tried predicts the same classes. */
export function realCancer(): HeldOut {
  const [train, test] = [cancerSplit.train, cancerSplit.test].map((rows) =>
    pickRows(cancer(), rows),
  );
  const scaled = transform(train.points, fitMinMax(train.points));
  const { labels } = lloyd(scaled, meansOf(scaled, train.classes, 2));
  return heldOut({ points: train.points, labels, k: 2 }, train.classes, test.points);
}
