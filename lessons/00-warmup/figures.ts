import { brief, describeCalls, ifAnswered, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import * as solution from '../../solutions/warmup';
import { scatter } from '../plots';

const student = describeCalls(solution);
const PETAL_COLUMNS = [2, 3];

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'scatter',
    title: 'Two columns, and their mean',
    async draw(ask, data) {
      const { columns, points } = data.iris();
      const ours = PETAL_COLUMNS.map((j) => solution.column(points, j));
      const centre = await Promise.all(ours.map((values) => ask(student.mean(values))));
      // `mean` comes first, and earns the picture.
      const theirs = await ifAnswered(
        Promise.all(PETAL_COLUMNS.map((j) => ask(student.column(points, j)))),
      );
      const [lengths, widths] = theirs ?? ours;
      const petals = {
        columns: PETAL_COLUMNS.map((j) => columns[j]),
        points: lengths.slice(0, widths.length).map((length, i) => [length, widths[i]]),
      };
      return [
        scatter(`The petals of ${petals.points.length} irises`, petals, {
          note: theirs ? undefined : 'the kit picks the columns until your column function works',
          names: ['one flower'],
          equalAspect: true,
          centroids: [centre],
          centroidName: `mean (${centre.map(brief).join(', ')})`,
        }),
      ];
    },
  },
];
