import { brief, describeCalls, ifAnswered, percent, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy } from '../../datasets/dataset';
import { blobs } from '../../datasets/shapes';
import * as solution from '../../solutions/inertia';
import { clusterName, clustered, scatter } from '../plots';

const student = describeCalls(solution);
const cloud = lazy(() => blobs({ count: 36, spread: 1.6, seed: 3 }));
const one = lazy(() => clustered(cloud().points, 1));
const three = lazy(() => clustered(cloud().points, 3));

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'residuals',
    title: 'Inertia adds up the squares of these lines',
    draw: (ask) =>
      Promise.all(
        [one(), three()].map(async ({ labels, centroids }) => {
          const { points } = cloud();
          const total = await ask(student.inertia(points, labels, centroids));
          const share = await ifAnswered(ask(student.varianceExplained(points, labels, centroids)));
          // Rounding can leave a right answer a hair away from 0.
          const explained = share === undefined ? undefined : Number(share.toFixed(6));
          return scatter(`k = ${centroids.length}: inertia ${brief(total)}`, cloud(), {
            note:
              explained === undefined
                ? undefined
                : `${percent(explained)} of the variance explained`,
            labels,
            centroids,
            residuals: true,
            equalAspect: true,
          });
        }),
      ),
  },
  {
    id: 'bars',
    title: 'What each cluster adds to the inertia',
    async draw(ask) {
      const { labels, centroids } = three();
      const values = await ask(student.clusterInertias(cloud().points, labels, centroids));
      return [
        {
          kind: 'bars',
          title: 'Inertia by cluster',
          x: 'the clusters at k = 3',
          y: 'sum of squared distances',
          categories: values.map((_, c) => clusterName(c)),
          series: [{ name: 'inertia', values }],
          byCluster: true,
        },
      ];
    },
  },
];
