import type { PCA } from 'ml-pca';
import { chooseByGap, gapStatistic, stability, uniformBaseline } from '../../../solutions/evidence';
import { kMeans } from '../../../solutions/seeding';
import type { Point } from '../../../solutions/types';
import { UsageError } from '../../common/usage-error';
import { seededRandom } from '../../grading/calls/random';
import type { Fit } from './engine';
import { sizesOf } from './extend';
import { isTiny } from './far-rows';
import { distinctPoints, pick, sampleIndices } from './sample';

/** What the functions of the lesson `evidence` say about the clusters. */
export interface Evidence {
  /** How many rows were tested. */
  rows: number;
  /** The gap statistic of these clusters, and of the table as one cluster. */
  gap: number;
  gapOfOne: number;
  beatsNoise: boolean;
  isReal: boolean;
  stability: number;
  isStable: boolean;
}

/** These bound the work, however large the table. */
const MOST = { rows: 500, components: 10, k: 20 };
const BASELINES = { count: 6, restarts: 2 };
const RESAMPLES = { count: 8, restarts: 6 };
const STABLE = 0.8;

/** Null where there is nothing to test, and in a hand-out that lacks the lesson. */
export function evidenceFor(
  points: readonly Point[],
  { centroids, labels }: Fit,
  pca: PCA,
  isClear: boolean,
): Evidence | null {
  // A sample cannot speak for tiny clusters, so the others are tested without them.
  const isTested = sizesOf(labels, centroids.length).map((size) => !isTiny(size, points.length));
  const k = isTested.filter(Boolean).length;
  const sample = pick(
    points,
    sampleIndices(points.length, MOST.rows).filter((i) => isTested[labels[i]]),
  );
  if (k < 2 || k > MOST.k || distinctPoints(sample, k + 1).length <= k) return null;

  // A baseline fills a box along the axes, beside which one slanted cloud would look clustered.
  const nComponents = Math.min(MOST.components, pca.getEigenvalues().length);
  const turned = pca.predict(sample as number[][], { nComponents }).to2DArray();
  try {
    return test(turned, k, isClear);
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}

function test(points: readonly Point[], k: number, isClear: boolean): Evidence {
  const random = seededRandom(1);
  const baselines = Array.from({ length: BASELINES.count }, () => uniformBaseline(points, random));
  const [one, all] = [1, k].map((count) =>
    gapStatistic(
      kMeans(points, count, random, RESAMPLES.restarts).inertia,
      baselines.map((noise) => kMeans(noise, count, random, BASELINES.restarts).inertia),
    ),
  );
  const beatsNoise = chooseByGap([one, all]) > 1;
  const agreement = stability(points, k, random, RESAMPLES.count, RESAMPLES.restarts);
  return {
    rows: points.length,
    gap: all.gap,
    gapOfOne: one.gap,
    beatsNoise,
    // Noise passes the gap statistic alone too often, and so does one lopsided cloud.
    isReal: beatsNoise && isClear,
    stability: agreement,
    isStable: agreement >= STABLE,
  };
}
