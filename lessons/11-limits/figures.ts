import { describeCalls, type Figure, type Plot } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy, type Dataset } from '../../datasets/dataset';
import { blobs, rings, stretched, unequal } from '../../datasets/shapes';
import * as solution from '../../solutions/limits';
import { lloyd } from '../../solutions/lloyd';
import { clustered, scatter } from '../plots';

const student = describeCalls(solution);

const OUTLIER = [34, 16];
const START = [
  [4, 1],
  [-4, -1],
];
const withOutlier = lazy((): Dataset => {
  const { columns, points } = blobs({ count: 14, groups: 2, spread: 1.4, seed: 11 });
  return { columns, points: [...points, OUTLIER] };
});

function kMeansOn(title: string, note: string, shape: Dataset, k: number): Plot {
  const { labels, centroids } = clustered(shape.points, k);
  return scatter(title, shape, { note, labels, centroids, borders: true, equalAspect: true });
}

const failures = lazy(() => [
  kMeansOn('Rings', 'a straight border cannot go round', rings({ count: 260, groups: 2 }), 2),
  kMeansOn('Stretched groups', 'cut across, not apart', stretched({ count: 270 }), 3),
  kMeansOn(
    'Unequal groups',
    'the large one is split, the small ones merged',
    unequal({ count: 280 }),
    3,
  ),
]);

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'outlier',
    title: 'One outlier drags a mean, but not a median',
    async draw(ask) {
      const { points } = withOutlier();
      const plot = (
        title: string,
        centroidName: string,
        { labels, centroids }: ReturnType<typeof solution.kMedians>,
      ): Plot =>
        scatter(title, withOutlier(), {
          labels,
          centroids,
          centroidName,
          ringed: { name: 'outlier', points: [OUTLIER] },
          equalAspect: true,
        });
      return [
        plot('k-means', 'mean', lloyd(points, START)),
        plot('k-medians', 'median', await ask(student.kMedians(points, START))),
      ];
    },
  },
  { id: 'shapes', title: 'Three shapes that k-means gets wrong', draw: async () => failures() },
];
