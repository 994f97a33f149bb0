import { show, type Drill } from 'kmeans-kit';
import { quartiles } from '../../solutions/songs';
import { column, mean } from '../../solutions/warmup';
import { drill, listed, right, whole, wrong } from '../drill-parts';

const medianCentre = drill((random) => {
  const points = [9, 40, 9].map((high) => [whole(random, 0, high), whole(random, 0, 9)]);
  const columns = [0, 1].map((j) => column(points, j).sort((a, b) => a - b));
  const [means, medians] = [columns.map(mean), columns.map((values) => quartiles(values).median)];
  if (!means.every(Number.isInteger)) return undefined;
  const code = (value: unknown): string => `\`${show(value)}\``;
  return {
    prompt: `A cluster holds ${code(points)}. Where does k-medians put its centre?`,
    options: [
      right(
        code(medians),
        `Sorted, one column is ${listed(columns[0])}, and the other ${listed(columns[1])}. Take the middle of each.`,
      ),
      wrong(
        code(means),
        'That is the mean, which suits squared distances, and not Manhattan ones.',
      ),
      wrong(
        code(points[1]),
        'That is the middle row as listed. Each column has to be sorted first.',
      ),
      wrong(
        code(points.toSorted((a, b) => a[0] - b[0])[1]),
        'That sorts whole rows by the first column. Each column has a median of its own.',
      ),
    ],
  };
});

export const drills: Drill[] = [medianCentre];
