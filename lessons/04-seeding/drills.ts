import { brief, percent, type Drill } from 'kmeans-kit';
import { inertia } from '../../solutions/inertia';
import { lloyd } from '../../solutions/lloyd';
import {
  drill,
  groupsApart,
  LETTERS,
  listed,
  right,
  sum,
  whole,
  wholes,
  wrong,
} from '../drill-parts';
import { scatter } from '../plots';

const SIZE = 12;

const badStart = drill((random) => {
  const groups = groupsApart(4, SIZE, random);
  const points = groups.flat();
  const bad = whole(random, 0, 2);
  // Each start has a point of every group, except that the bad one has two of the first.
  const starts = LETTERS.map((_, s) =>
    (s === bad ? [0, 0, 1, 2] : [0, 1, 2, 3]).map((g) => groups[g][whole(random, 0, SIZE - 1)]),
  );
  const ends = starts.map((start) => {
    const { labels, centroids } = lloyd(points, start);
    return inertia(points, labels, centroids);
  });
  const best = Math.min(...ends);
  const isClear = ends.every((end, s) => (s === bad ? end > 2 * best : end < 1.001 * best));
  const [[x, y], [u, v]] = starts[bad];
  // Crosses that overlap would look like one.
  if (!isClear || Math.hypot(x - u, y - v) < 2) return undefined;
  return {
    prompt:
      'Here are three starts on the same points. From which does Lloyd’s loop end in a local optimum?',
    plots: starts.map((centroids, s) =>
      scatter(
        `Start ${LETTERS[s]}`,
        { columns: ['x', 'y'], points },
        { centroids, equalAspect: true },
      ),
    ),
    keepOrder: true,
    options: LETTERS.map((letter, s) =>
      s === bad
        ? right(
            `Start ${letter}`,
            `Two centroids share a group and stay there, so another must cover two groups. The inertia ends at ${brief(ends[s])}, where the best is ${brief(best)}.`,
          )
        : wrong(
            `Start ${letter}`,
            `In ${letter}, each group has a centroid, which only has to move to its middle.`,
          ),
    ),
  };
});

const nextPick = drill((random) => {
  const values = wholes(random, 4, 10);
  const [first, asked] = [0, 0].map(() => values[whole(random, 0, 3)]);
  if (first === asked) return undefined;
  const gaps = values.map((x) => Math.abs(x - first));
  const weights = gaps.map((gap) => gap ** 2);
  const gap = Math.abs(asked - first);
  return {
    prompt: `The points are ${listed(values)}. k-means++ has picked ${first}. What is the chance that it picks ${asked} next?`,
    options: [
      right(
        percent(gap ** 2 / sum(weights)),
        `The squared distances are ${listed(weights)}, so its share is ${gap ** 2} out of ${sum(weights)}.`,
      ),
      wrong(
        percent(gap / sum(gaps)),
        'That weighs by plain distance. The weights are the squares.',
      ),
      wrong(percent(1 / 3), 'That gives the other points equal chances, as a random start does.'),
      wrong(
        gap === Math.max(...gaps) ? '100%' : '0%',
        'The farthest point is the likeliest, but it is not certain.',
      ),
    ],
  };
});

export const drills: Drill[] = [badStart, nextPick];
