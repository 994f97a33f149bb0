import { describeCalls, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import type { Dataset } from '../../datasets/dataset';
import * as solution from '../../solutions/scaling';
import { clustered, perDataset, scaledColumns, scatter } from '../plots';

const student = describeCalls(solution);

const before = perDataset((people: Dataset) => {
  const { labels, centroids } = clustered(people.points, 3);
  const note = 'income alone decides; age is drawn stretched, to be seen';
  return scatter('Before scaling', people, { labels, centroids, note });
});

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'before-after',
    title: 'The same people, clustered before and after scaling',
    async draw(ask, data) {
      const people = data.income();
      const scaler = await ask(student.fitMinMax(people.points));
      const points = await ask(student.transform(people.points, scaler));
      const { labels, centroids } = clustered(points, 3);
      const scaled = { columns: scaledColumns(people.columns), points };
      const note = 'each column should run from 0 to 1';
      return [
        before(people),
        scatter('After min-max scaling', scaled, { labels, centroids, note, equalAspect: true }),
      ];
    },
  },
];
