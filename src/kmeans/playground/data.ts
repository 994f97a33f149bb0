import { pickColumns, type Dataset } from '../../../datasets/dataset';
import { income } from '../../../datasets/income';
import { iris } from '../../../datasets/iris';
import { shapes } from '../../../datasets/shapes';
import { minMaxScaled } from '../../../lessons/plots';
import { squaredDistance } from '../../../solutions/lloyd';
import { kMeansPlusPlus, randomCentroids } from '../../../solutions/seeding';
import type { Point } from '../../../solutions/types';
import { viewOf } from '../../figures/charts/plane';
import type { ScatterPlot } from '../../figures/plot';
import { seededRandom } from '../../grading/calls/random';
import type { Setup } from './setup';

const DRAWING_VIEW = { x: [-10, 10], y: [-10, 10] } as const;

function plainData({ data, count, groups, spread }: Setup, drawn: number[][]): Dataset {
  if (data === 'drawn') return { columns: ['x', 'y'], points: drawn };
  if (data === 'iris') return pickColumns(iris(), [2, 3]);
  return data === 'income' ? income() : shapes[data]({ count, groups, spread });
}

function withOutlier({ columns, points }: Dataset): Dataset {
  const { x, y } = viewOf(points);
  return { columns, points: [...points, [x[1] + 2 * (x[1] - x[0]), y[1]]] };
}

/** The points of a set-up, with their axes. */
export function planeOf(setup: Setup, drawn: number[][]): ScatterPlot {
  const isDrawn = setup.data === 'drawn';
  let data = plainData(setup, drawn);
  if (setup.outlier && !isDrawn) data = withOutlier(data);
  if (setup.scaled && !isDrawn) data = minMaxScaled(data);
  const {
    columns: [x, y],
    points,
  } = data;
  const view = isDrawn ? DRAWING_VIEW : viewOf(points);
  // With a year as long as a dollar, everyone would stand on one line.
  const equalAspect = setup.data !== 'income' || setup.scaled;
  return { kind: 'scatter', title: '', x, y, points, view, equalAspect };
}

/** The first centroids. There are none while there are fewer than k different points. */
export function startOf({ start, k, seed }: Setup, points: readonly Point[]): number[][] {
  const distinct = [...new Map(points.map((point) => [point.join(), point])).values()];
  if (distinct.length < k) return [];
  const random = seededRandom(seed);
  if (start === 'plusplus') return kMeansPlusPlus(points, k, random);
  if (start === 'random') return randomCentroids(distinct, k, random);
  const { x, y } = viewOf(points);
  const fromCorner = (point: Point): number => squaredDistance(point, [x[0], y[0]]);
  const nearest = distinct.sort((a, b) => fromCorner(a) - fromCorner(b));
  return randomCentroids(nearest.slice(0, Math.max(k, distinct.length / 5)), k, random);
}
