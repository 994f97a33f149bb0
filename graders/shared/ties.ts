import { squaredDistance } from '../../solutions/lloyd';
import type { Point } from '../../solutions/types';

/** Far wider than rounding, so that every right way to compute a distance picks the same winner. */
const CLEAR = 1 + 1e-6;

/** Whether every point has one centroid that is clearly the nearest. */
export function hasNoTies(
  points: readonly Point[],
  centroids: readonly Point[],
  distance: (a: Point, b: Point) => number = squaredDistance,
): boolean {
  return points.every((point) => {
    const distances = centroids.map((centroid) => distance(point, centroid));
    const shortest = Math.min(...distances);
    return distances.filter((each) => each <= shortest * CLEAR + 1e-20).length === 1;
  });
}
