import { brief, describeCalls, ifAnswered, seeded, type Ask, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { pickColumns } from '../../datasets/dataset';
import { flowerRecords, iris } from '../../datasets/iris';
import * as solution from '../../solutions/iris';
import type { IrisResult } from '../../solutions/types';
import { confusion, elbowPlots, scatter } from '../plots';

const student = describeCalls(solution);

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
  {
    id: 'confusion',
    title: 'Where the clusters and the species disagree',
    async draw(ask) {
      const { labels } = await result(ask);
      const captions = {
        title: 'Flowers by cluster and species',
        x: 'species',
        y: 'found by k-means',
      };
      return [confusion(labels, iris(), { ...captions, note: await agreement(ask, labels) })];
    },
  },
];
