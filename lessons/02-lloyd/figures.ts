import { brief, count, describeCalls, Undrawable, viewOf, type Ask, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy } from '../../datasets/dataset';
import { blobs } from '../../datasets/shapes';
import { inertia } from '../../solutions/inertia';
import * as solution from '../../solutions/lloyd';
import type { LloydRun } from '../../solutions/types';
import { scatter } from '../plots';

const student = describeCalls(solution);
const cloud = lazy(() => blobs({ count: 90, spread: 1.8, seed: 2 }));

/** A poor start, so that the centroids have some way to go. */
const START = [
  [6, 2],
  [6, 6],
  [-6, -5],
];

async function run(ask: Ask): Promise<LloydRun> {
  const result = await ask(student.lloyd(cloud().points, START));
  if (result.history.length === 0) throw new Undrawable('the history is empty');
  if (result.history.some((step) => step.length === 0)) {
    throw new Undrawable('an entry of the history has no centroids');
  }
  if ([result.centroids, ...result.history].flat().some((centroid) => centroid.length !== 2)) {
    throw new Undrawable('each centroid must have 2 numbers, like the points');
  }
  return result;
}

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'assigned',
    title: 'Each point goes to its nearest centroid',
    async draw(ask) {
      const labels = await ask(student.assign(cloud().points, START));
      const note = 'each colour should stay inside one region';
      const rest = { labels, centroids: START, borders: true, equalAspect: true, note };
      return [scatter('Assigned to three centroids', cloud(), rest)];
    },
  },
  {
    id: 'steps',
    title: 'The loop, step by step',
    async draw(ask) {
      const { points } = cloud();
      const { history, labels, centroids } = await run(ask);
      const view = viewOf([...points, ...history.flat(), ...centroids]);
      const shared = { view, borders: true, equalAspect: true };
      const updates = history.length - 1;
      const shown = [...new Set([0, 1, updates - 2])].filter((i) => i >= 0 && i < updates);
      const early = shown.map((i) =>
        scatter(i === 0 ? 'The start' : `After ${count(i, 'update')}`, cloud(), {
          ...shared,
          labels: solution.assign(points, history[i]),
          centroids: history[i],
          trails: history.slice(0, i + 1),
        }),
      );
      const title = `The end, after ${count(updates, 'update')}`;
      return [...early, scatter(title, cloud(), { ...shared, labels, centroids, trails: history })];
    },
  },
  {
    id: 'inertia',
    title: 'Inertia never rises',
    async draw(ask) {
      const { points } = cloud();
      const { history } = await run(ask);
      return [
        {
          kind: 'line',
          title: 'Inertia after each update',
          x: 'updates so far',
          y: 'inertia (sum of squared distances)',
          firstX: 0,
          values: history.map((step) => inertia(points, solution.assign(points, step), step)),
        },
      ];
    },
  },
  {
    id: 'bowl',
    title: 'The mean is the best centre',
    async draw(ask) {
      const points = [[1], [2], [9]];
      const labels = [0, 0, 0];
      const centre = (await ask(student.updateCentroids(points, labels, [[0]]))).flat().at(0);
      if (centre === undefined) throw new Undrawable('there is no centroid');
      return [
        {
          kind: 'line',
          title: 'A centre for the points 1, 2 and 9',
          x: 'where the centre is',
          y: 'sum of squared distances',
          firstX: 0,
          values: Array.from({ length: 9 }, (_, x) => inertia(points, labels, [[x]])),
          marked: { x: centre, name: `the mean, ${brief(centre)}` },
        },
      ];
    },
  },
];
