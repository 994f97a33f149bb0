import { upTo } from '../../graders/shared/lists';
import { findElbow } from '../../solutions/elbow';
import { kMeans } from '../../solutions/seeding';
import { seededRandom } from '../../src';

export const RUNS = Number(process.env.KMEANS_KIT_LUCK_RUNS ?? 200);

/**
 * Single runs of k-means, best first, without the worst third. The best of 25 lies beyond them
 * with a chance of 3⁻²⁵, or 1e-12, so what holds for them all holds for a right solution.
 */
export function likelyRuns(points, k, runs = RUNS) {
  const random = seededRandom(k);
  return upTo(runs)
    .map(() => kMeans(points, k, random, 1))
    .sort((a, b) => a.inertia - b.inertia)
    .slice(0, (2 * runs) / 3);
}

/** For k = 1 to 10, the lowest and the highest inertia that a right solution gets. */
export function likelyCurves(points) {
  const runs = upTo(10).map((i) => likelyRuns(points, i + 1));
  return [0, -1].map((end) => runs.map((each) => each.at(end)!.inertia));
}

/** The elbows of the curves that are hardest on the best k: its rivals are at their very lowest. */
export function likelyElbows([lowest, highest]) {
  return [lowest[9], highest[9]].map((last) => findElbow([...lowest.slice(0, 9), last]));
}
