import * as solution from '../../solutions/warmup';
import { ifWritten, type Figure } from '../../src/figures/figure';
import { brief } from '../../src/figures/format';
import { describeCalls } from '../../src/grading/call';
import { scatter } from '../plots';

const student = describeCalls(solution);
const PETAL_COLUMNS = [2, 3];

export const figures: Figure[] = [
  {
    id: 'scatter',
    title: 'Two columns, and their mean',
    async draw(ask, data) {
      const { columns, points } = data.iris();
      // `mean` comes first, and earns the picture. Until `column` is written, ours stands in.
      const [lengths, widths] = await Promise.all(
        PETAL_COLUMNS.map(
          async (j) =>
            (await ifWritten(ask(student.column(points, j)))) ?? solution.column(points, j),
        ),
      );
      const centre = await Promise.all(
        PETAL_COLUMNS.map((j) => ask(student.mean(solution.column(points, j)))),
      );
      const petals = {
        columns: PETAL_COLUMNS.map((j) => columns[j]),
        points: lengths.slice(0, widths.length).map((length, i) => [length, widths[i]]),
      };
      return [
        scatter(`The petals of ${petals.points.length} irises`, petals, {
          names: ['one flower'],
          centroids: [centre],
          centroidName: `mean (${centre.map(brief).join(', ')})`,
        }),
      ];
    },
  },
];
