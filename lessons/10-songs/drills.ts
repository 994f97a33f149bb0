import type { Drill } from 'kmeans-kit';
import { shuffled } from '../../graders/shared/chance';
import { quartiles } from '../../solutions/songs';
import { drill, listed, right, wholes, wrong } from '../drill-parts';

const upperFence = drill((random) => {
  const values = wholes(random, 5, 40);
  const { q1, median, q3 } = quartiles(values);
  const iqr = q3 - q1;
  // Whole answers are never rounded.
  if (iqr % 2 === 1) return undefined;
  return {
    prompt: `A column holds ${listed(shuffled(values, random))}. Where is the fence above which a value is an outlier?`,
    options: [
      right(
        q3 + 1.5 * iqr,
        `Sorted, the values have q1 = ${q1} and q3 = ${q3}. The fence is at ${q3} + 1.5 × ${iqr}.`,
      ),
      wrong(
        median + 1.5 * iqr,
        'That starts from the median. The fence is measured from the end of the box.',
      ),
      wrong(q3 + iqr, 'That is one box length beyond the box. It takes one and a half.'),
      wrong(values[4], 'That is the largest value, which has no say in where the fence stands.'),
    ],
  };
});

export const drills: Drill[] = [upperFence];
