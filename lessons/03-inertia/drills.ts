import type { Drill } from 'kmeans-kit';
import { mean } from '../../solutions/warmup';
import { drill, listed, right, sum, wholes, wrong } from '../drill-parts';

const byHand = drill((random) => {
  const values = wholes(random, 5, 20);
  const groups = [values.slice(0, 3), values.slice(3)];
  const centroids = groups.map(mean);
  if (!centroids.every(Number.isInteger)) return undefined;
  const gaps = groups.flatMap((group, c) => group.map((x) => Math.abs(x - centroids[c])));
  const squares = gaps.map((gap) => gap ** 2);
  return {
    prompt: `One cluster holds ${listed(groups[0])}, and another ${listed(groups[1])}. Each centroid is at its cluster’s mean. What is the inertia?`,
    options: [
      right(
        sum(squares),
        `The centroids are at ${listed(centroids)}. The squared gaps are ${squares.join(' + ')}.`,
      ),
      wrong(sum(gaps), 'That adds the plain distances. Square each one first.'),
      wrong(mean(squares), 'That is the average. Inertia is a sum.'),
      wrong(sum(gaps) ** 2, 'That adds and then squares. Square first, and then add.'),
    ],
  };
});

export const drills: Drill[] = [byHand];
