import { pickColumns, type Dataset } from '../../../datasets/dataset';
import { income } from '../../../datasets/income';
import { iris } from '../../../datasets/iris';
import { shapes } from '../../../datasets/shapes';
import { minMaxScaled } from '../../../lessons/plots';
import { squaredDistance } from '../../../solutions/lloyd';
import { kMeansPlusPlus, randomCentroids } from '../../../solutions/seeding';
import type { Point } from '../../../solutions/types';
import { viewOf } from '../../figures/charts/plane';
import type { Range } from '../../figures/plot';
import { seededRandom } from '../../grading/calls/random';
import type { Scene } from './painter';
import type { Setup } from './setup';

type View = Record<'x' | 'y', Range>;

const DRAWING_VIEW: View = { x: [-10, 10], y: [-10, 10] };

/** Few enough to follow with a pencil. */
// prettier-ignore
const TINY = [[1, 1], [2, 3], [3, 2], [6, 5], [7, 7], [8, 6]];

function plainData({ data, count, groups, spread, points }: Setup): Dataset {
  if (data === 'drawn') return { columns: ['x', 'y'], points: points as number[][] };
  if (data === 'tiny') return { columns: ['x', 'y'], points: TINY };
  if (data === 'iris') return pickColumns(iris(), [2, 3]);
  return data === 'income' ? income() : shapes[data]({ count, groups, spread });
}

function withOutlier({ columns, points }: Dataset): Dataset {
  const { x, y } = viewOf(points);
  return { columns, points: [...points, [x[1] + 2 * (x[1] - x[0]), y[1]]] };
}

/** Grows about its middle, so that a plane which shows the places already does not shift. */
export function viewWith(view: View, places: readonly Point[]): View {
  function grown([low, high]: Range, j: number): Range {
    if (places.every((place) => low <= place[j] && place[j] <= high)) return [low, high];
    const middle = (low + high) / 2;
    const reach = 1.04 * Math.max(...places.map((place) => Math.abs(place[j] - middle)));
    return [middle - reach, middle + reach];
  }
  return { x: grown(view.x, 0), y: grown(view.y, 1) };
}

/** The points of a set-up, with their axes. */
export function planeOf(setup: Setup): Scene {
  const isDrawn = setup.data === 'drawn';
  let data = plainData(setup);
  if (setup.outlier && !isDrawn) data = withOutlier(data);
  if (setup.scaled && !isDrawn) data = minMaxScaled(data);
  const { columns, points } = data;
  const [x, y] = columns;
  const view = isDrawn ? viewWith(DRAWING_VIEW, points) : viewOf(points);
  // With a year as long as a dollar, everyone would stand on one line.
  const equalAspect = setup.data !== 'income' || setup.scaled;
  const known = setup.data === 'iris' ? iris() : undefined;
  return { kind: 'scatter', title: '', x, y, points, view, equalAspect, known };
}

/** The first centroids. There are none while there are fewer than k different points. */
export function startOf(
  { start, k, seed, centroids }: Setup,
  points: readonly Point[],
): readonly Point[] {
  const distinct = [...new Map(points.map((point) => [point.join(), point])).values()];
  if (distinct.length < k) return [];
  if (centroids.length > 0) return centroids;
  const random = seededRandom(seed);
  if (start === 'plusplus') return kMeansPlusPlus(points, k, random);
  if (start === 'random') return randomCentroids(distinct, k, random);
  const { x, y } = viewOf(points);
  const fromCorner = (point: Point): number => squaredDistance(point, [x[0], y[0]]);
  const nearest = distinct.sort((a, b) => fromCorner(a) - fromCorner(b));
  return randomCentroids(nearest.slice(0, Math.max(k, distinct.length / 5)), k, random);
}
