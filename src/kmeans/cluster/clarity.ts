import { assign, squaredDistance } from '../../../solutions/lloyd';
import { kMeans } from '../../../solutions/seeding';
import { silhouetteScore } from '../../../solutions/silhouette';
import type { Point } from '../../../solutions/types';
import { mean } from '../../../solutions/warmup';
import { seededRandom } from '../../grading/calls/random';
import type { Fit } from './engine';
import { silhouettesOf } from './sample';

/** Below this silhouette, clusters overlap too much to be told apart, whatever their shape. */
const WEAKEST = 0.2;
const MARGIN = 0.04;
/** Small tables vary more, so they are compared with more clouds. */
const CLOUD = { points: 1000, most: 20, rows: 500, columns: 30 };
/** Two bell curves three deviations apart are about this dense half-way between their peaks. */
const THIN = 0.75;
/** Counts differ by chance, so a dip must be this many standard errors deep. A few outliers make none. */
const SURE = 2;

/**
 * k-means cuts even a shapeless cloud into pieces, and in one or two dimensions those get a
 * silhouette of 0.4 to 0.6, or more if the cloud is lopsided. So clusters count as clear only if they
 * beat even clouds of the same spread, and the points thin out between two of them.
 * `spreads` are the standard deviations along the data's principal components.
 */
export function isClear(points: readonly Point[], fit: Fit, spreads: readonly number[]): boolean {
  const { rows, samples } = silhouettesOf(points, fit.labels, CLOUD.rows);
  return (
    samples !== undefined &&
    mean(samples) >= WEAKEST &&
    fit.centroids.some((_, c) => thinsOutBeside(c, points, fit)) &&
    mean(samples) > cloudSilhouette(rows.length, fit.centroids.length, spreads) + MARGIN
  );
}

/** About the highest silhouette that k-means gets on evenly spread points. */
function cloudSilhouette(length: number, k: number, spreads: readonly number[]): number {
  const random = seededRandom(1);
  const sides = spreads.slice(0, CLOUD.columns);
  const clouds = Math.min(CLOUD.most, Math.ceil(CLOUD.points / length));
  const scores = Array.from({ length: clouds }, () => {
    const cloud = Array.from({ length }, () => sides.map((side) => side * random()));
    return silhouetteScore(cloud, kMeans(cloud, k, random, 3).labels);
  });
  return scores.sort((a, b) => b - a)[Math.floor(clouds / 10)];
}

/** Whether clearly fewer points lie half-way from centroid c to its nearest neighbour than at either end. */
function thinsOutBeside(c: number, points: readonly Point[], { centroids, labels }: Fit): boolean {
  const [nearest] = assign([centroids[c]], centroids.toSpliced(c, 1));
  const other = nearest < c ? nearest : nearest + 1;
  const [from, to] = [centroids[c], centroids[other]];
  const span = squaredDistance(from, to);
  // How far along the line each point of the two clusters lies: 0 at one centroid, 1 at the other.
  const places = points
    .filter((_, i) => labels[i] === c || labels[i] === other)
    .map((point) => 0.5 + (squaredDistance(point, from) - squaredDistance(point, to)) / (2 * span));
  const near = (place: number): number => places.filter((x) => Math.abs(x - place) < 1 / 4).length;
  const [middle, end] = [near(0.5), Math.min(near(0), near(1))];
  return middle < THIN * end && end - middle >= SURE * Math.sqrt(end + middle);
}
