import { show, type Drill } from 'kmeans-kit';
import { assign, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import { column } from '../../solutions/warmup';
import { drill, listed, right, sum, whole, wholes, wrong } from '../drill-parts';

const oneRound = drill((random) => {
  const [values, start] = [wholes(random, 5, 20), wholes(random, 2, 20)];
  const [points, centroids] = [values, start].map((list) => list.map((x) => [x]));
  const labels = assign(points, centroids);
  const groups = [0, 1].map((c) => values.filter((_, i) => labels[i] === c));
  const means = column(updateCentroids(points, labels, centroids), 0);
  const border = sum(start) / 2;
  const isClean = groups.every(({ length }) => length > 1) && means.every(Number.isInteger);
  if (!isClean || values.includes(border)) return undefined;

  const misplaced = labels.with(2, 1 - labels[2]);
  return {
    prompt: `The points are ${listed(values)}, and the centroids are at ${listed(start)}. Assign, and then update. Where are the centroids now?`,
    options: [
      right(
        listed(means),
        `The border is at ${border}. One centroid moves to the mean of ${listed(groups[0])}, and the other to that of ${listed(groups[1])}.`,
      ),
      wrong(
        listed(column(updateCentroids(points, misplaced, centroids), 0)),
        `That gives ${values[2]} to the farther centroid. The border lies halfway between the two.`,
      ),
      wrong(
        listed(groups.map((group, c) => (sum(group) + start[c]) / (group.length + 1))),
        'That counts each old centroid as a point. Only the points go into the mean.',
      ),
      wrong(
        listed(groups.map((group) => sum(group) / values.length)),
        'That divides by the number of all the points. Each cluster has a count of its own.',
      ),
    ],
  };
});

const nearest = drill((random) => {
  const [point, ...centroids] = Array.from({ length: 4 }, () => [
    whole(random, 0, 9),
    whole(random, 0, 9),
  ]);
  const squares = centroids.map((centroid) => squaredDistance(point, centroid));
  const [least, second] = squares.toSorted((a, b) => a - b);
  // Close enough that it has to be worked out.
  if (least === second || second > 1.5 * least) return undefined;
  return {
    prompt: `Which centroid is nearest to the point \`${show(point)}\`?`,
    options: centroids.map((centroid, c) => {
      const gaps = centroid.map((x, j) => Math.abs(x - point[j]));
      const working = `The gaps are ${listed(gaps)}, so the squared distance is ${squares[c]}.`;
      return squares[c] === least
        ? right(`\`${show(centroid)}\``, `${working} The next best is ${second}.`)
        : wrong(`\`${show(centroid)}\``, `${working} Another has less.`);
    }),
  };
});

export const drills: Drill[] = [oneRound, nearest];
