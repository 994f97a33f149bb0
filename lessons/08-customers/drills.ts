import { show, type Drill } from 'kmeans-kit';
import { shuffled } from '../../graders/shared/chance';
import { drill, listed, right, wrong } from '../drill-parts';

const renumber = drill((random) => {
  /** The old numbers, largest cluster first. */
  const order = shuffled([0, 1, 2], random);
  const sorted = [0, 0, 0, 1, 1, 2];
  const places = shuffled(sorted, random);
  const labels = places.map((place) => order[place]);
  const code = (values: number[]): string => `\`${show(values)}\``;
  return {
    prompt: `\`kMeans\` gave the labels ${code(labels)}. You sort the segments, largest first. What must the labels become?`,
    options: [
      right(
        code(places),
        `From largest to smallest, the old numbers are ${listed(order)}. Each label becomes its place in that order.`,
      ),
      wrong(code(labels), 'A label is an index into the segments, and those have moved.'),
      wrong(
        code(labels.map((label) => order[label])),
        'That translates the wrong way: from places to old numbers.',
      ),
      wrong(
        code(sorted),
        'That sorts the customers. They keep their order, and only the numbers change.',
      ),
    ],
  };
});

export const drills: Drill[] = [renumber];
