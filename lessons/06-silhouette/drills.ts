import type { Drill, Plot } from 'kmeans-kit';
import { shuffled } from '../../graders/shared/chance';
import { silhouetteSamples } from '../../solutions/silhouette';
import { mean } from '../../solutions/warmup';
import { drill, groupAround, LETTERS, listed, right, whole, wholes, wrong } from '../drill-parts';
import { scatter } from '../plots';

const SIZE = 20;

/** Where three clusters may lie, and the silhouette plot that follows. */
// prettier-ignore
const LAYOUTS = [
  { centres: [[0, 0], [14, 0], [7, 11]], looks: 'three long blocks: every cluster lies apart' },
  { centres: [[0, 0], [3, 0], [1.5, 2.6]], looks: 'three short blocks: all the clusters touch' },
  { centres: [[0, 0], [13, 5], [13, 8]], looks: 'one long block: cluster 0 lies apart, while 1 and 2 touch' },
  { centres: [[0, 0], [13, 7], [3, 0]], looks: 'one long block: cluster 1 lies apart, while 0 and 2 touch' },
  { centres: [[0, 8], [2, 6], [13, 0]], looks: 'one long block: cluster 2 lies apart, while 0 and 1 touch' },
];

const whichPlot = drill((random) => {
  const labels = Array.from({ length: 3 * SIZE }, (_, i) => Math.floor(i / SIZE));
  const tables = shuffled(LAYOUTS, random)
    .slice(0, LETTERS.length)
    .map(({ centres, looks }) => ({
      looks,
      points: centres.flatMap((centre) => groupAround(centre, SIZE, random)),
    }));
  const shown = whole(random, 0, 2);
  return {
    prompt: 'Which silhouette plot belongs to these clusters?',
    plots: [
      scatter(
        'The clusters',
        { columns: ['x', 'y'], points: tables[shown].points },
        { labels, equalAspect: true },
      ),
      ...tables.map(({ points }, t): Plot => ({
        kind: 'silhouette',
        title: `Plot ${LETTERS[t]}`,
        samples: silhouetteSamples(points, labels),
        labels,
      })),
    ],
    keepOrder: true,
    options: tables.map(({ looks }, t) =>
      t === shown
        ? right(
            `Plot ${LETTERS[t]}`,
            `It has ${looks}. A rival next door makes b small, and so the bars short.`,
          )
        : wrong(`Plot ${LETTERS[t]}`, `It has ${looks}. That is not how these clusters lie.`),
    ),
  };
});

const silhouette = (a: number, b: number): number => (b - a) / Math.max(a, b);

const byHand = drill((random) => {
  const values = wholes(random, 5, 16);
  const [own, other] = [values.slice(0, 3), values.slice(3)];
  const point = own[whole(random, 0, 2)];
  const gapsTo = (group: number[]): number[] => group.map((x) => Math.abs(x - point));
  const [near, far] = [gapsTo(own.filter((x) => x !== point)), gapsTo(other)];
  const [a, b] = [near, far].map(mean);
  if (![a, b].every(Number.isInteger)) return undefined;
  const meanSquare = (gaps: number[]): number => mean(gaps.map((gap) => gap ** 2));
  return {
    prompt: `One cluster holds ${listed(own)}, and the other ${listed(other)}. What is the silhouette of the point at ${point}?`,
    options: [
      right(
        silhouette(a, b),
        `a is the mean of ${listed(near)}, and b of ${listed(far)}. That gives (${b} − ${a}) / ${Math.max(a, b)}.`,
      ),
      wrong(
        silhouette(mean(gapsTo(own)), b),
        'That counts the point as its own neighbour, which makes a too small.',
      ),
      wrong(
        silhouette(a, far[0]),
        'That takes b from the closest outsider. It is the mean over the whole other cluster.',
      ),
      wrong(
        silhouette(meanSquare(near), meanSquare(far)),
        'That uses squared distances. The silhouette needs real ones.',
      ),
    ],
  };
});

export const drills: Drill[] = [whichPlot, byHand];
