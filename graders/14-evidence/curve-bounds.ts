// Points whose gap curve is known, and how far from it a right curve may lie.
import { seededRandom } from 'kmeans-kit';
import { gapCurve, type Gap } from '../../solutions/evidence';
import { upTo } from '../shared/lists';

/** Groups so unevenly far apart that every k up to 3 has one clear best clustering. */
const CENTRES = [
  [100, 50],
  [160, 50],
  [900, 450],
];
export const GROUPS = upTo(24).map((i) => {
  const [x, y] = CENTRES[i % 3];
  return [x + (i % 4) / 2, y + Math.floor(i / 12)];
});

/** No clusters at all. */
export const EVEN = upTo(24).map((i) => [i]);

export const BASELINES = 40;

/**
 * How far a right curve may lie from one with many baselines. A gap strays by about a sixth of its
 * error, so 1.3 errors are over seven deviations. The 0.05 is for a local optimum of the points.
 */
export const allowance = ({ error }: Gap): number => 1.3 * error + 0.05;
export const ERROR_RATIOS = [0.2, 3];
export const longRun = (points: number[][], maxK: number): Gap[] =>
  gapCurve(points, maxK, seededRandom(1), 250);
