import { inertia } from '../../../solutions/inertia';
import { assign } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { mean } from '../../../solutions/warmup';
import { TableError } from '../../table/table';
import { chooseK, type Choice, type Trial } from './choose-k';
import type { Engine, Fit } from './engine';
import { extendFit, withMoreCentroids } from './extend';
import { MOST_TRIED } from './options';
import { distinctPoints, samplePoints, silhouettesOf } from './sample';

/** Told what is about to be done, and what share of the work lies behind. */
export type Progress = (doing: string, share: number) => void;

/** How many rows each step sees in a table too long to be taken whole. */
export interface Sampling {
  trials: number;
  restarts: number;
  silhouette: number;
}

export interface Search {
  trials: Trial[];
  choice: Choice;
  fit: Fit;
  /** The trial with the highest silhouette. */
  tidiest?: Fit;
  sampling: Sampling | null;
}

type CostedFit = Fit & { inertia: number };
/** A fit without its labels, which take much memory in a long table. */
type Outline = Omit<CostedFit, 'labels'>;

const WHOLE_UP_TO = 2000;
const WIDE_FROM = 100;
const RESTARTS = 25;
const SILHOUETTE_ROWS = 1000;
/** A trial only has to place a point on a curve. The light one is for a given k, or a wide table. */
const TRIAL = { full: { rows: 2000, restarts: 10 }, light: { rows: 500, restarts: 4 } };
/** Samples of long-tailed data differ, so more are drawn until two agree on the best inertia. */
const ROUNDS = { most: 10, restarts: 8, agreement: 5e-4 };

/** Tries k = 1 to 10, settles on one, and fits it to all the points. */
export async function search(
  points: readonly Point[],
  given: number | undefined,
  engine: Engine,
  progress: Progress,
): Promise<Search> {
  const distinct = distinctPoints(points, Math.max(MOST_TRIED + 1, given ?? 0));
  if (given !== undefined && given > distinct.length) {
    const rows =
      distinct.length === 1
        ? 'is only 1 distinct row'
        : `are only ${distinct.length} distinct rows`;
    throw new TableError(
      `--k is ${given}, but there ${rows} in the chosen columns. Use a smaller k.`,
    );
  }
  const isWide = points[0].length > WIDE_FROM;
  const isSampled = points.length > (isWide ? SILHOUETTE_ROWS : WHOLE_UP_TO);
  const trial = given === undefined && !isWide ? TRIAL.full : TRIAL.light;

  const costed = (fit: Fit): CostedFit => ({
    ...fit,
    inertia: inertia(points, fit.labels, fit.centroids),
  });
  const fitWhole = async (k: number): Promise<CostedFit> =>
    costed(await engine.kMeans(points, k, k, RESTARTS));

  async function fitSample(
    k: number,
    rows: number,
    restarts: number,
    seed: number,
  ): Promise<CostedFit> {
    const sample = samplePoints(points, rows, distinct.slice(0, k), seed);
    return costed(extendFit(points, (await engine.kMeans(sample, k, seed, restarts)).centroids));
  }

  const trials: Trial[] = [];
  const fits: Outline[] = [];

  /** Restarts can be unlucky, but adding centroids to the last trial's never raises the inertia. */
  async function noWorse(fit: CostedFit): Promise<CostedFit> {
    const last = fits.at(-1);
    const k = fit.centroids.length;
    if (!last || k <= fits.length || fit.inertia <= last.inertia) return fit;
    const start = withMoreCentroids(points, last.centroids, k);
    return costed(isSampled ? extendFit(points, start) : await engine.lloyd(points, start));
  }
  const labelled = ({ centroids }: Outline): Fit => ({
    centroids,
    labels: assign(points, centroids),
  });

  const most = Math.min(MOST_TRIED, distinct.length);
  for (let k = 1; k <= most; k++) {
    progress(`trying k = ${k}`, 0.5 * ((k - 1) / most) ** 2);
    const fit = await noWorse(
      await (isSampled ? fitSample(k, trial.rows, trial.restarts, 0) : fitWhole(k)),
    );
    const { samples } = silhouettesOf(
      points,
      fit.labels,
      isSampled ? trial.rows / 2 : points.length,
    );
    trials.push({
      k,
      // Rounding would leave a speck here, whose logarithm bends the whole curve.
      inertia: k === distinct.length ? 0 : fit.inertia,
      silhouette: samples ? mean(samples) : null,
    });
    fits.push({ centroids: fit.centroids, inertia: fit.inertia });
  }

  const choice = chooseK(trials, points.length, given);
  const { k, silhouetteK } = choice;
  const found = {
    trials,
    choice,
    tidiest: silhouetteK ? labelled(fits[silhouetteK - 1]) : undefined,
  };
  if (!isSampled)
    return {
      ...found,
      fit: k <= most ? labelled(fits[k - 1]) : await noWorse(await fitWhole(k)),
      sampling: null,
    };

  // A narrow table can afford a longer sample.
  const affordable = Math.round(100 / (points[0].length + 5)) * 1000;
  const rows = Math.min(points.length, Math.max(SILHOUETTE_ROWS, affordable, 50 * k));
  let best: CostedFit | undefined;
  for (let round = 1; round <= ROUNDS.most; round++) {
    progress(`restarts at k = ${k}`, 0.5 + (0.25 * round) / ROUNDS.most);
    const fit = await fitSample(k, rows, ROUNDS.restarts, round);
    const agrees = best && Math.abs(fit.inertia - best.inertia) <= ROUNDS.agreement * best.inertia;
    if (!best || fit.inertia < best.inertia) best = fit;
    if (agrees) break;
  }
  progress('clustering all rows', 0.75);
  const start =
    k <= most && fits[k - 1].inertia < best!.inertia ? fits[k - 1] : await noWorse(best!);
  const sampling = { trials: trial.rows, restarts: rows, silhouette: SILHOUETTE_ROWS };
  return { ...found, fit: await engine.lloyd(points, start.centroids), sampling };
}
