import { lazy } from '../../../../datasets/dataset';
import { clustered } from '../../../../lessons/plots';
import { brief, percent } from '../../../figures/format';
import { planeOf } from '../../playground/data';
import { DEFAULT_SETUP, RANGES } from '../../playground/setup';
import type { LiveFigure } from '../figure';

const SETUP = { ...DEFAULT_SETUP, count: 100, groups: 4, spread: 1.1, start: 'plusplus' } as const;

const plane = lazy(() => planeOf(SETUP));
const runs = lazy(() =>
  Array.from({ length: RANGES.k.max }, (_, i) => clustered(plane().points, i + 1)),
);

export const elbow: LiveFigure = {
  task: 'Slide k. After which k does one more cluster stop paying?',
  slider: { label: 'Clusters, k', ...RANGES.k, first: 3 },
  show({ value: k }) {
    const { centroids, labels, inertia } = runs()[k - 1];
    const values = runs().map((run) => run.inertia);
    const gain =
      k > 1 ? `, which is ${percent(1 - inertia / values[k - 2])} less than at k = ${k - 1}` : '';
    return {
      scene: { ...plane(), title: 'Figure', centroids, labels, borders: true },
      chart: {
        kind: 'line',
        title: 'Inertia by k',
        x: 'number of clusters, k',
        y: 'inertia',
        firstX: 1,
        values,
        marked: { x: k, name: `k = ${k}` },
      },
      words: `At k = ${k} the inertia is ${brief(inertia)}${gain}.`,
      setup: { ...SETUP, k },
    };
  },
};
