import { describeCalls, ifAnswered, seeded, type Figure, type Plot } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy } from '../../datasets/dataset';
import { rounded } from '../../datasets/draws';
import { blobs, noise } from '../../datasets/shapes';
import * as solution from '../../solutions/evidence';
import { clustered, scatter } from '../plots';

const student = describeCalls(solution);

const KS = [1, 2, 3, 4, 5, 6];

type BarPlot = Extract<Plot, { kind: 'bars' }>;
type Series = BarPlot['series'][number];

const sets = lazy(() => [
  { name: 'Set A', data: blobs({ count: 90, spread: 1.7, seed: 4 }) },
  { name: 'Set B', data: noise({ count: 90, seed: 2 }) },
]);

const cuts = lazy(() =>
  sets().map(({ name, data }) => {
    const { labels, centroids } = clustered(data.points, 3);
    return scatter(`${name}, with k = 3`, data, { labels, centroids, equalAspect: true });
  }),
);

function byK(title: string, y: string, ks: number[], series: Series[]): BarPlot {
  return { kind: 'bars', title, x: 'number of clusters, k', y, categories: ks.map(String), series };
}

export const figures: Figure<Datasets>[] = [
  { id: 'two-sets', title: 'k-means finds three clusters in both', draw: async () => cuts() },
  {
    id: 'baselines',
    title: 'Set A, and two baselines in its box',
    async draw(ask) {
      const [{ data }] = sets();
      const plots = [scatter('Set A', data, { equalAspect: true })];
      for (const seed of [1, 2]) {
        const points = await ask(student.uniformBaseline(data.points, seeded(seed)));
        plots.push(scatter(`Baseline ${seed}`, { ...data, points }, { equalAspect: true }));
      }
      return plots;
    },
  },
  {
    id: 'gaps',
    title: 'The gap by k',
    async draw(ask) {
      const series: Series[] = [];
      const verdicts: string[] = [];
      for (const { name, data } of sets()) {
        const curve = await ask(student.gapCurve(data.points, KS.length, seeded(1)));
        series.push({ name, values: curve.slice(0, KS.length).map(({ gap }) => rounded(gap, 2)) });
        const k = curve.length > 0 ? await ifAnswered(ask(student.chooseByGap(curve))) : undefined;
        if (k !== undefined) verdicts.push(`${name}: ${k === 1 ? 'no clusters' : `k = ${k}`}.`);
      }
      // One chart for both, since an axis of its own would blow up the noise.
      return [{ ...byK('Gap to the baselines', 'gap', KS, series), note: verdicts.join(' ') }];
    },
  },
  {
    id: 'stability',
    title: 'Stability by k',
    async draw(ask) {
      const ks = KS.slice(1);
      const series: Series[] = [];
      for (const { name, data } of sets()) {
        const asked = ks.map((k) => ask(student.stability(data.points, k, seeded(1))));
        series.push({ name, values: (await Promise.all(asked)).map((x) => rounded(x, 2)) });
      }
      return [byK('Agreement with resamples', 'stability', ks, series)];
    },
  },
];
