import { squaredDistance } from '../../../../solutions/lloyd';
import type { Point } from '../../../../solutions/types';
import { fixed, onXY, pair, sceneOf, total, type LiveFigure } from '../figure';

// prettier-ignore
const POINTS = [[3, 4], [4, 7], [5, 3], [6, 6], [7, 5]];
const MEAN = [5, 5];

/** The corners of the square that has the line from `a` to `b` as a side. */
function squareOn(a: Point, b: Point): Point[] {
  const across = ([x, y]: Point): Point => [x - (b[1] - a[1]), y + (b[0] - a[0])];
  return [a, b, across(b), across(a), a];
}

const areasAbout = (centre: Point): number[] =>
  POINTS.map((point) => squaredDistance(point, centre));

export const inertia: LiveFigure = {
  task: 'Drag the centre. Where do the squares cover the least?',
  handles: { Centre: [6, 4] },
  show({ places: [centre] }) {
    const areas = areasAbout(centre);
    const excess = total(areas) - total(areasAbout(MEAN));
    const verdict =
      excess < 0.05
        ? 'The centre is about at the mean, where the inertia is least.'
        : `That is ${fixed(excess, 2)} more than at the mean, ${pair(MEAN)}.`;
    return {
      scene: sceneOf(onXY(POINTS), {
        view: { x: [1, 9], y: [0.5, 9.5] },
        centroids: [centre],
        centroidNames: ['centre'],
        strokes: POINTS.map((point) => ({
          corners: squareOn(centre, point),
          label: 0,
          isFilled: true,
        })),
      }),
      words: `From ${pair(centre)} the squares are ${areas.map((area) => fixed(area, 2)).join(', ')}, so the inertia is ${fixed(total(areas), 2)}. ${verdict}`,
      setup: { data: 'drawn', k: 1, points: POINTS, centroids: [centre] },
    };
  },
};
