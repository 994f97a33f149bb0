import type { Drill } from 'kmeans-kit';
import { drill, listed, right, whole, wrong } from '../drill-parts';

const minMax = drill((random) => {
  const [low, range] = [5 * whole(random, 3, 8), 10 * whole(random, 2, 5)];
  const high = low + range;
  const age = low + (range * whole(random, 1, 15)) / 10;
  const ages = [low + whole(random, 1, range - 1), high, low];
  const beyond = age > high ? ' Above 1 is right for someone older than any that it has seen.' : '';
  return {
    prompt: `A min-max scaler was fitted on the ages ${listed(ages)}. What does it make of ${age}?`,
    options: [
      right(
        (age - low) / range,
        `Subtract the minimum, ${low}, and divide by the range, ${range}.${beyond}`,
      ),
      wrong(
        (age - low) / high,
        'That divides by the maximum. The scale is the maximum minus the minimum.',
      ),
      wrong(age / range, 'That skips the offset. Subtract the minimum first.'),
      age > high
        ? wrong(1, 'A scaler is used as it was fitted. Nothing holds its results between 0 and 1.')
        : wrong(
            (high - age) / range,
            'That measures down from the maximum, but the minimum is what becomes 0.',
          ),
    ],
  };
});

export const drills: Drill[] = [minMax];
