import { quartiles } from '../../../../solutions/songs';
import { column, mean } from '../../../../solutions/warmup';
import { onXY, pair, sceneOf, type LiveFigure } from '../figure';

// prettier-ignore
const GROUP = [[1, 1], [1, 4], [2, 2], [4, 1]];

export const limits: LiveFigure = {
  task: 'Drag the outlier. Which centre follows it?',
  handles: { Outlier: [22, 11] },
  show({ places }) {
    const points = [...GROUP, ...places];
    const columns = [0, 1].map((j) => column(points, j));
    const centroids = [columns.map(mean), columns.map((values) => quartiles(values).median)];
    return {
      scene: sceneOf(onXY(points), {
        view: { x: [-1, 25], y: [-1, 13] },
        centroids,
        centroidNames: ['mean', 'median'],
      }),
      words: `With the outlier at ${pair(places[0])}, the mean is ${pair(centroids[0])} and the median is ${pair(centroids[1])}.`,
      setup: { data: 'drawn', k: 1, points },
    };
  },
};
