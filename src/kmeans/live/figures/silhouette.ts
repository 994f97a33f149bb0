import { lazy } from '../../../../datasets/dataset';
import { blobs } from '../../../../datasets/shapes';
import { clustered } from '../../../../lessons/plots';
import { assign, squaredDistance } from '../../../../solutions/lloyd';
import { silhouetteSamples } from '../../../../solutions/silhouette';
import { mean } from '../../../../solutions/warmup';
import { fixed, pair, sceneOf, type LiveFigure } from '../figure';

const data = lazy(() => blobs({ count: 24, spread: 2.1 }));
const clustering = lazy(() => clustered(data().points, 3));

export const silhouette: LiveFigure = {
  task: 'Drag the dashed ring to pick a point. Find one that hardly belongs.',
  handles: { 'The ring that picks the nearest point': [-0.4, 2.3] },
  show({ places }) {
    const [{ points }, { labels, centroids }] = [data(), clustering()];
    const [picked] = assign(places, points);
    const point = points[picked];
    const clusters = centroids.map((_, label) => {
      const others = points.filter((_, i) => labels[i] === label && i !== picked);
      const length = mean(others.map((other) => Math.sqrt(squaredDistance(point, other))));
      return { label, others, length };
    });
    const [own] = clusters.splice(labels[picked], 1);
    const [next] = clusters.sort((a, b) => a.length - b.length);
    const score = silhouetteSamples(points, labels)[picked];
    return {
      scene: sceneOf(data(), {
        labels,
        ringed: { name: 'picked', points: [point] },
        strokes: [own, next].flatMap(({ label, others }) =>
          others.map((other) => ({ corners: [point, other], label })),
        ),
      }),
      words: `From ${pair(point)}, the lines to its own cluster average a = ${fixed(own.length, 2)}, and those to the nearest other cluster b = ${fixed(next.length, 2)}. Its silhouette is ${fixed(score, 2)}.`,
      setup: { data: 'drawn', points, centroids },
    };
  },
};
