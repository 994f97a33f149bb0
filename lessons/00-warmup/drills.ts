import { show, type Drill } from 'kmeans-kit';
import { column, mean } from '../../solutions/warmup';
import { drill, listed, right, sum, whole, wrong } from '../drill-parts';

const columnMean = drill((random) => {
  const points = Array.from({ length: 3 }, () => [whole(random, 1, 12), whole(random, 1, 12)]);
  const j = whole(random, 0, 1);
  const values = column(points, j);
  if (!Number.isInteger(mean(values))) return undefined;
  return {
    prompt: `The points are \`${show(points)}\`. What is the mean of column ${j}?`,
    options: [
      right(
        mean(values),
        `The column is ${listed(values)}. That adds up to ${sum(values)}, to be divided by 3.`,
      ),
      wrong(
        mean(points[j]),
        `That is the mean of row ${j}. A column has a number from every point.`,
      ),
      wrong(mean(column(points, 1 - j)), 'That is the other column. Indices start at 0.'),
      wrong(sum(values), 'That is the sum. A mean divides it by the number of values.'),
    ],
  };
});

export const drills: Drill[] = [columnMean];
