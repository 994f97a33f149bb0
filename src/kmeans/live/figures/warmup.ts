import { column, mean } from '../../../../solutions/warmup';
import { fixed, onXY, pair, sceneOf, total, type LiveFigure } from '../figure';

export const warmup: LiveFigure = {
  task: 'Drag a point. How far does the mean follow?',
  // prettier-ignore
  handles: { 'Point 0': [1, 2], 'Point 1': [2, 6], 'Point 2': [4, 1], 'Point 3': [9, 3], 'Point 4': [9, 8] },
  show({ places }) {
    const centre = [0, 1].map((j) => mean(column(places, j)));
    const gaps = column(places, 0).map((x) => x - centre[0]);
    const [left, right] = [-1, 1].map((side) => total(gaps.map((gap) => Math.max(side * gap, 0))));
    return {
      scene: sceneOf(onXY(places), {
        view: { x: [0, 10], y: [0, 9] },
        centroids: [centre],
        centroidNames: ['mean'],
        strokes: places.map((place) => ({ corners: [place, centre], label: 0 })),
      }),
      words: `The mean is ${pair(centre)}. Along x, the gaps to its left add up to ${fixed(left)} and those to its right to ${fixed(right)}: they balance.`,
      setup: { data: 'drawn', k: 1, points: places },
    };
  },
};
