import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blobs } from '../../graders/shared/blobs';
import { partitionOf } from '../../graders/shared/judges';
import { upTo } from '../../graders/shared/lists';
import { findElbow } from '../../solutions/elbow';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { silhouetteScore } from '../../solutions/silhouette';
import { seededRandom } from '../../src';

const DRAWS = Number(process.env.KMEANS_KIT_BLOB_DRAWS ?? 12);
const RUNS = 40;

const drawn = (
  await Promise.all(
    [0, 11, 15].map((rows) =>
      fc.sample(blobs({ k: [2, 6], columns: [1, 4], rows }), { seed: rows, numRuns: DRAWS / 3 }),
    ),
  )
).flat();

// The best of 25 runs is worse than three quarters of single runs with a chance of 4⁻²⁵, or 1e-15.
// So each claim is tested on the most awkward mix of the better three quarters.
test('the true k wins, however the restarts fall and the columns are scaled', () => {
  const random = seededRandom(1);
  for (const [i, { points: raw, labels, k }] of drawn.entries()) {
    const fit = [undefined, fitMinMax, fitStandard][i % 3];
    const points = fit ? transform(raw, fit(raw)) : raw;
    const runs = upTo(Math.min(10, points.length - 1)).map((c) =>
      upTo(RUNS)
        .map(() => kMeans(points, c + 1, random, 1))
        .sort((a, b) => a.inertia - b.inertia)
        .slice(0, 0.75 * RUNS),
    );
    expect(partitionOf(runs[k - 1].at(-1)!.labels)).toEqual(partitionOf(labels));

    const rivals = runs.filter((_, c) => c > 0 && c !== k - 1).flat();
    const runnerUp = Math.max(...rivals.map((run) => silhouetteScore(points, run.labels)));
    expect(runnerUp).toBeLessThan(silhouetteScore(points, labels) - 0.005);

    for (let maxK = k + 1; maxK <= runs.length; maxK++) {
      for (const last of [runs[maxK - 1][0], runs[maxK - 1].at(-1)!]) {
        // Every rival is made a tenth lower than it was ever seen.
        const curve = runs
          .slice(0, maxK - 1)
          .map(([{ inertia }], c) => (c === 0 || c === k - 1 ? inertia : 0.9 * inertia));
        expect(findElbow([...curve, last.inertia])).toBe(k);
      }
    }
  }
}, 600_000);
