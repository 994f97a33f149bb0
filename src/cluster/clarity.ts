import { kMeans } from '../../solutions/seeding';
import { silhouetteScore } from '../../solutions/silhouette';
import { seededRandom } from '../grading/random';
import type { Trial } from './choose-k';

/** Below this, clusters overlap too much to be told apart, whatever their shape. */
const WEAKEST = 0.2;
const MARGIN = 0.04;
/** Small tables vary more, so they are compared with more clouds. */
const CLOUD_POINTS = 1000;
const CLOUD_ROWS = 500;
const CLOUD_COLUMNS = 30;

/**
 * k-means cuts even a shapeless cloud into pieces, and in one or two dimensions those get a silhouette
 * of 0.4 to 0.6. So a trial counts only if it beats even clouds with the same spread as the data.
 * `spreads` are the standard deviations along the data's principal components.
 */
export function isClear(
  { k, silhouette }: Trial,
  rows: number,
  spreads: readonly number[],
): boolean {
  if (silhouette === null || silhouette < WEAKEST) return false;
  const random = seededRandom(1);
  const length = Math.min(rows, CLOUD_ROWS);
  const sides = spreads.slice(0, CLOUD_COLUMNS);
  const scores = Array.from({ length: Math.min(20, Math.ceil(CLOUD_POINTS / length)) }, () => {
    const cloud = Array.from({ length }, () => sides.map((side) => side * random()));
    return silhouetteScore(cloud, kMeans(cloud, k, random, 3).labels);
  });
  const high = scores.sort((a, b) => b - a)[Math.floor(scores.length / 10)];
  return silhouette > high + MARGIN;
}
