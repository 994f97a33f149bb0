import { brief, describeCalls, Undrawable, type Figure, type Plot } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy } from '../../datasets/dataset';
import { orders } from '../../datasets/orders';
import { adjustedRandIndex } from '../../solutions/iris';
import * as solution from '../../solutions/messy';
import { transform } from '../../solutions/scaling';
import { clustered, scatter } from '../plots';

const student = describeCalls(solution);

const K = 3;

const numbersIn = (j: number): number[] => orders().rows.map((row) => row[j] as number);

function clusterPlot(title: string, columns: string[], points: number[][]): Plot {
  const { labels } = clustered(points, K);
  const note = `adjusted Rand index ${adjustedRandIndex(labels, orders().classes).toFixed(2)} with the true kinds`;
  // The baskets lie along the page, since they reach much farther than the orders.
  const turned = points.map((point) => point.slice(0, 2).toReversed());
  const plane = { columns: columns.toReversed(), points: turned };
  return scatter(title, plane, { labels, note, equalAspect: true });
}

/** All that `prepareTable` does, but for the logarithms. */
const unlogged = lazy(() => {
  const filled = [0, 1, 2].map((j) => solution.fillMissing(numbersIn(j)));
  const numbers = orders().rows.map((_, i) => filled.map((values) => values[i]));
  const channels = solution.oneHot(orders().rows.map((row) => row[3] as string | null));
  const scaled = transform(numbers, solution.fitRobust(numbers));
  const points = scaled.map((point, i) => [...point, ...channels[i]]);
  return clusterPlot('Without logarithms', ['orders, scaled', 'basket, scaled'], points);
});

const BINS = 12;

function histogram(title: string, x: string, values: readonly number[], skew: number): Plot {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const width = (high - low) / BINS || 1;
  const binOf = (value: number): number => Math.min(Math.floor((value - low) / width), BINS - 1);
  const bins = Array.from({ length: BINS }, (_, bin) => bin);
  const counts = bins.map((bin) => values.filter((value) => binOf(value) === bin).length);
  return {
    kind: 'bars',
    title,
    note: `skewness ${brief(skew)}`,
    x,
    y: 'customers',
    categories: bins.map((bin) => brief(Number((low + (bin + 0.5) * width).toPrecision(2)))),
    series: [{ name: 'customers', values: counts }],
  };
}

export const figures: Figure<Datasets>[] = [
  {
    id: 'prepared',
    title: 'The same customers, without logarithms and with them',
    async draw(ask) {
      const { rows } = orders();
      const points = await ask(student.prepareTable(rows));
      const fits = (point: number[]): boolean =>
        point.length === points[0].length && point.every((x) => Math.abs(x) < 1e100);
      if (points.length !== rows.length || !points.every(fits)) {
        throw new Undrawable('it takes one point for each row, all of one length and of sane size');
      }
      const columns = ['orders, logged and scaled', 'basket, logged and scaled'];
      return [unlogged(), clusterPlot('With logarithms', columns, points)];
    },
  },
  {
    id: 'tail',
    title: 'A long tail, before and after the logarithm',
    async draw(ask) {
      const baskets = numbersIn(1);
      const tamed = await ask(student.tameTail(baskets));
      if (tamed.length === 0) throw new Undrawable('the list of values is empty');
      return [
        histogram('As it comes', 'basket ($)', baskets, await ask(student.skewness(baskets))),
        histogram('Tamed', 'log(1 + basket)', tamed, await ask(student.skewness(tamed))),
      ];
    },
  },
  {
    id: 'profiles',
    title: 'The clusters in the table’s own units',
    async draw(ask) {
      const { rows, columns } = orders();
      const { labels } = clustered(solution.prepareTable(rows), K);
      const profiles = await ask(student.describeClusters(rows, labels, K));
      const categories = profiles.map(({ size, typical }) => `${size}, ${typical[3] ?? '?'}`);
      return [0, 1, 2].map((j) => ({
        kind: 'bars',
        title: `Median ${columns[j]}`,
        x: 'each cluster’s size and commonest channel',
        y: columns[j],
        categories,
        series: [{ name: 'median', values: profiles.map(({ typical }) => Number(typical[j])) }],
        byCluster: true,
      }));
    },
  },
];
