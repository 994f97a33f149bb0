import {
  brief,
  describeCalls,
  ifAnswered,
  seeded,
  Undrawable,
  type Ask,
  type Figure,
  type Plot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import type { Dataset } from '../../datasets/dataset';
import { inertia } from '../../solutions/inertia';
import { lloyd } from '../../solutions/lloyd';
import * as solution from '../../solutions/seeding';
import type { Clustering } from '../../solutions/types';
import { clustered, minMaxScaled, perDataset, scatter } from '../plots';

const student = describeCalls(solution);
const K = 3;
const RUNS = 50;

const scaled = perDataset(minMaxScaled);
const bestInertia = perDataset(({ points }: Dataset) => clustered(points, K).inertia);

type Seeding = 'randomCentroids' | 'kMeansPlusPlus';

/** Lloyd's loop from each of many starts, the tightest result first. */
async function runs(ask: Ask, fn: Seeding, { points }: Dataset): Promise<Clustering[]> {
  const starts = await Promise.all(
    Array.from({ length: RUNS }, (_, i) => ask(student[fn](points, K, seeded(i + 1)))),
  );
  const results = starts.map((start): Clustering => {
    if (start.length === 0 || start.some((row) => row.length !== 2)) {
      throw new Undrawable(`${fn} must give rows of 2 numbers, like the points`);
    }
    const { centroids, labels } = lloyd(points, start);
    return { centroids, labels, inertia: inertia(points, labels, centroids) };
  });
  return results.sort((a, b) => a.inertia - b.inertia);
}

/** Final inertia, as a multiple of the best. */
const BANDS = [
  { name: 'the best', upTo: 1.01 },
  { name: 'up to 2× the best', upTo: 2 },
  { name: '2× to 5× the best', upTo: 5 },
  { name: 'over 5× the best', upTo: Infinity },
];

const bandOf = (multiple: number): string => BANDS.filter(({ upTo }) => multiple <= upTo)[0].name;

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'optima',
    title: 'The start decides where the loop ends',
    async draw(ask, data) {
      const people = scaled(data.income());
      const results = await runs(ask, 'randomCentroids', people);
      const best = await ifAnswered(ask(student.kMeans(people.points, K, seeded(1))));
      const plot = (title: string, { labels, centroids, inertia }: Clustering): Plot =>
        scatter(title, people, {
          note: `inertia ${brief(inertia)}`,
          labels,
          centroids,
          borders: true,
          equalAspect: true,
        });
      return [
        plot(`The worst of ${RUNS} random starts`, results[RUNS - 1]),
        best ? plot('kMeans, with its restarts', best) : plot('The best of them', results[0]),
      ];
    },
  },
  {
    id: 'starts',
    title: 'Random starts against k-means++',
    async draw(ask, data) {
      const people = scaled(data.income());
      const best = bestInertia(people);
      const bandsOf = async (fn: Seeding): Promise<string[]> =>
        (await runs(ask, fn, people)).map(({ inertia }) => bandOf(inertia / best));
      const results = {
        'random rows': await bandsOf('randomCentroids'),
        'k-means++': await bandsOf('kMeansPlusPlus'),
      };
      const reached = new Set(Object.values(results).flat());
      const categories = BANDS.map(({ name }) => name).filter((name) => reached.has(name));
      return [
        {
          kind: 'bars',
          title: `Where ${RUNS} runs of each kind end`,
          x: 'final inertia',
          y: 'runs',
          categories,
          series: Object.entries(results).map(([name, bands]) => ({
            name,
            values: categories.map((category) => bands.filter((band) => band === category).length),
          })),
        },
      ];
    },
  },
];
