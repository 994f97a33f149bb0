import {
  brief,
  count,
  describeCalls,
  ifAnswered,
  seeded,
  type Ask,
  type Figure,
  type Plot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy, pickColumns, type Dataset } from '../../datasets/dataset';
import { iris } from '../../datasets/iris';
import { blobs } from '../../datasets/shapes';
import { squaredDistance } from '../../solutions/lloyd';
import * as solution from '../../solutions/silhouette';
import { mean } from '../../solutions/warmup';
import { clustered, minMaxScaled, perDataset, scatter } from '../plots';

const student = describeCalls(solution);
const KS = [2, 3, 4, 5, 6];
const cloud = lazy(() => blobs({ count: 75, spread: 1.5, seed: 6 }));
const fewPoints = lazy(() => blobs({ count: 16, groups: 2, spread: 2.6, seed: 4 }));
const petals = lazy(() => minMaxScaled(pickColumns(iris(), [2, 3])));
const clusterings = perDataset(({ points }: Dataset) => KS.map((k) => clustered(points, k)));

async function silhouettes(ask: Ask, k: number): Promise<Plot[]> {
  const { labels, centroids } = clusterings(cloud())[KS.indexOf(k)];
  const samples = await ask(student.silhouetteSamples(cloud().points, labels));
  const mismatch = `${count(samples.length, 'silhouette')} for ${labels.length} points`;
  const note = samples.length === labels.length ? undefined : mismatch;
  return [
    scatter(`Three groups, cut into ${k}`, cloud(), { labels, centroids, equalAspect: true }),
    { kind: 'silhouette', title: `Silhouettes at k = ${k}`, note, samples, labels },
  ];
}

/** The point of cluster 0 with the highest or the lowest silhouette, joined to those that give a and b. */
async function aAndB(ask: Ask, title: string, extreme: typeof Math.max): Promise<Plot> {
  const { points, classes: labels } = fewPoints();
  const own = solution
    .silhouetteSamples(points, labels)
    .map((s, i) => ({ s, i }))
    .filter(({ i }) => labels[i] === 0);
  const { i } = own.find(({ s }) => s === extreme(...own.map((each) => each.s)))!;
  const [a, b] = [0, 1].map((c) => {
    const others = points.filter((_, j) => labels[j] === c && j !== i);
    return brief(mean(others.map((other) => Math.sqrt(squaredDistance(points[i], other)))));
  });
  const s = (await ask(student.silhouetteSamples(points, labels))).at(i);
  return scatter(title, fewPoints(), {
    note: s === undefined ? undefined : `silhouette ${brief(s)}`,
    labels,
    names: [`own cluster: a = ${a}`, `other cluster: b = ${b}`],
    // With the point as the centroid of both clusters, their residuals are the lines to it.
    centroids: [points[i], points[i]],
    centroidName: 'the point',
    residuals: true,
    equalAspect: true,
  });
}

async function scores(ask: Ask, title: string, data: Dataset): Promise<Plot> {
  const values = await Promise.all(
    clusterings(data).map(({ labels }) => ask(student.silhouetteScore(data.points, labels))),
  );
  const maxK = KS[KS.length - 1];
  const k = await ifAnswered(ask(student.bestKBySilhouette(data.points, maxK, seeded(1))));
  const marked = k === undefined ? undefined : { x: k, name: `best at k = ${brief(k)}` };
  const axes = { x: 'number of clusters, k', y: 'silhouette score' };
  return { kind: 'line', title, ...axes, firstX: KS[0], values, marked };
}

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'plot',
    title: 'Each point’s silhouette, at the right k and at a wrong one',
    draw: async (ask) => [...(await silhouettes(ask, 3)), ...(await silhouettes(ask, 5))],
  },
  {
    id: 'scores',
    title: 'The silhouette score by k',
    draw: async (ask) => [
      await scores(ask, 'Three round groups', cloud()),
      await scores(ask, 'Iris petals, of three species', petals()),
    ],
  },
  {
    id: 'a-and-b',
    title: 'a and b are the mean lengths of these lines',
    draw: async (ask) => [
      await aAndB(ask, 'One point', Math.max),
      await aAndB(ask, 'Another point of the same cluster', Math.min),
    ],
  },
];
