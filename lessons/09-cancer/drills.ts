import { brief, type Drill } from 'kmeans-kit';
import { drill, listed, right, whole, wholes, wrong } from '../drill-parts';

const scaleTestRow = drill((random) => {
  const low = 10 * whole(random, 1, 9);
  const high = low + 50 * whole(random, 1, 2);
  const test = wholes(random, 3, 20).map((x) => 10 * x);
  const row = test[1];
  const scaled = (from: number, to: number): number => (row - from) / (to - from);
  return {
    prompt: `A column runs from ${low} to ${high} in the training rows. The test rows have ${listed(test)}. What does the model’s min-max scaler make of ${row}?`,
    options: [
      right(
        scaled(low, high),
        `The scaler knows the training rows alone: (${row} − ${low}) / ${brief(high - low)}.`,
      ),
      wrong(
        scaled(test[0], test[2]),
        'That fits a new scaler on the test rows. The centroids were learnt with another ruler.',
      ),
      wrong(
        scaled(Math.min(low, test[0]), Math.max(high, test[2])),
        'That fits on all the rows, so the test rows leak into the model.',
      ),
    ],
  };
});

export const drills: Drill[] = [scaleTestRow];
