import { seeded, slow, words, type Call, type Judgement, type Seeded } from 'kmeans-kit';
import { withSeeds } from './chance';
import { DEFAULT_RESTARTS } from './odds';
import { part, type Part } from './parts';

// Results hardly show whether `kMeans` made 10 runs or 25, but the calls to `random` do. Each run
// draws at least once for each centroid, so with 25 runs one more centroid costs 25 draws or more.
// Code with a generator of its own draws less, but then not a fixed number for each centroid.

/** A function that calls `kMeans`, on inputs that differ in k but have equally many rows. */
export interface Clusterer {
  call(k: number, random: Seeded): Call;
  /** How many centroids all its calls of `kMeans` ask for together. */
  centroids(k: number): number;
}

const KS = [2, 3, 4];

/** Right code may draw a few times for each cluster, as to break a tie between their sizes. */
const STRAY_DRAWS = 4;

/** `draws` has an entry for each of `KS`. Only a pattern that no right style shows is refused. */
function enoughRuns(draws: readonly number[], centroids: Clusterer['centroids']): Judgement {
  const [first, second] = [0, 1].map((i) => draws[i + 1] - draws[i]);
  const [more, evenMore] = [0, 1].map((i) => centroids(KS[i + 1]) - centroids(KS[i]));
  const isSteady = first * evenMore === second * more;
  const isTooFew =
    first < DEFAULT_RESTARTS * more &&
    KS.every((k, i) => draws[i] < DEFAULT_RESTARTS * centroids(k));
  // Whole sets of 25 are right: one call of `kMeans` may get `random`, and another a generator.
  if (!isSteady || !isTooFew || first % DEFAULT_RESTARTS <= STRAY_DRAWS) return undefined;
  return {
    message: `Each further centroid took ${first / more} more calls to random(), so \`kMeans\` makes fewer than its ${DEFAULT_RESTARTS} runs.`,
    expected: words(`${DEFAULT_RESTARTS} runs, each with a draw for each centroid`),
    actual: words(`a result after ${draws[0]} calls to random()`),
  };
}

/** Whether `kMeans` is left its default number of restarts. */
export const countsRuns = ({ call, centroids }: Clusterer): Part =>
  part({
    given: [slow(1000, withSeeds({}))],
    call: ({ seed }) => KS.map((k) => call(k, seeded(seed))),
    judge: (_, __, effects) =>
      enoughRuns(
        effects.map(({ draws = 0 }) => draws),
        centroids,
      ),
  });
