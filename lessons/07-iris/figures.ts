import {
  brief,
  describeCalls,
  ifAnswered,
  seeded,
  seededRandom,
  type Ask,
  type Figure,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy, pickColumns } from '../../datasets/dataset';
import { flowerRecords, iris } from '../../datasets/iris';
import { shuffled } from '../../graders/shared/chance';
import * as solution from '../../solutions/iris';
import type { IrisResult } from '../../solutions/types';
import { clustered, confusion, elbowPlots, minMaxScaled, scatter } from '../plots';

const student = describeCalls(solution);

/** So that the two measures have their pictures before `clusterIris` is written. */
const ourLabels = lazy(() => clustered(minMaxScaled(pickColumns(iris(), [2, 3])).points, 3).labels);

const result = (ask: Ask): Promise<IrisResult> =>
  ask(student.clusterIris(flowerRecords(), seeded(1)));

/** The student's two measures of agreement, if the labels are of the kind promised to them. */
async function agreement(ask: Ask, labels: readonly number[]): Promise<string | undefined> {
  const { classes } = iris();
  const isValid =
    labels.length === classes.length &&
    new Set(labels).size <= 6 &&
    labels.every((label) => Number.isInteger(label) && label >= 0 && label <= 999);
  if (!isValid) return undefined;
  const measures = Object.entries({
    accuracy: await ifAnswered(ask(student.matchedAccuracy(labels, classes))),
    'adjusted Rand index': await ifAnswered(ask(student.adjustedRandIndex(labels, classes))),
  });
  return measures
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${brief(value)}`))
    .join(', ');
}

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'confusion',
    title: 'Where the clusters and the species disagree',
    async draw(ask) {
      const accuracy = await ask(student.matchedAccuracy(ourLabels(), iris().classes));
      const captions = {
        title: 'Flowers by cluster and species',
        note: `matched accuracy ${brief(accuracy)}`,
        x: 'species',
        y: 'found by the kit’s k-means',
      };
      return [confusion(ourLabels(), iris(), captions)];
    },
  },
  {
    id: 'luck',
    title: 'Luck earns some accuracy, but no index',
    async draw(ask) {
      const tried = {
        'k-means': ourLabels(),
        shuffled: shuffled(ourLabels(), seededRandom(1)),
        'one big cluster': ourLabels().map(() => 0),
      };
      const marks = (fn: 'matchedAccuracy' | 'adjustedRandIndex'): Promise<number[]> =>
        Promise.all(Object.values(tried).map((labels) => ask(student[fn](labels, iris().classes))));
      const index = { name: 'adjusted Rand index', values: await marks('adjustedRandIndex') };
      const accuracies = await ifAnswered(marks('matchedAccuracy'));
      return [
        {
          kind: 'bars',
          title: 'Three sets of labels for the irises',
          x: 'labels',
          y: 'agreement with the species',
          categories: Object.keys(tried),
          series: accuracies ? [{ name: 'matched accuracy', values: accuracies }, index] : [index],
        },
      ];
    },
  },
  {
    id: 'elbow',
    title: 'How many kinds of iris?',
    async draw(ask) {
      const { curve, k } = await result(ask);
      return elbowPlots('Scaled petals', curve, k);
    },
  },
  {
    id: 'clusters',
    title: 'The clusters beside the species',
    async draw(ask) {
      const { labels, centroids, k } = await result(ask);
      const petals = pickColumns(iris(), [2, 3]);
      return [
        scatter(`What k-means finds at k = ${brief(k)}`, petals, {
          labels,
          centroids,
          note: await agreement(ask, labels),
        }),
        scatter('The species', petals, {
          labels: petals.classes,
          names: petals.classNames,
          note: 'k-means never saw these, so its colours may differ',
        }),
      ];
    },
  },
];
