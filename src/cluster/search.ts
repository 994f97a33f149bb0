import { inertia } from '../../solutions/inertia';
import { silhouetteSamples } from '../../solutions/silhouette';
import type { Point } from '../../solutions/types';
import { mean } from '../../solutions/warmup';
import { TableError } from '../table/table';
import { chooseK, type Choice, type Trial } from './choose-k';
import type { Engine, Fit } from './engine';
import { extendFit } from './extend';
import { distinctPoints, pick, sampleOfClusters, samplePoints } from './sample';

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
  sampling: Sampling | null;
}

const MOST_TRIED = 10;
const WHOLE_UP_TO = 2000;
const RESTARTS = 25;
const SAMPLE = { trials: 1000, restarts: 4000, silhouette: 2000 };
/** A trial on a sample only has to place a point on a curve. */
const TRIAL_RESTARTS = 10;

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
  const isSampled = points.length > WHOLE_UP_TO;

  async function fitK(k: number, size: number, restarts: number): Promise<Fit> {
    if (!isSampled) return engine.kMeans(points, k, k, RESTARTS);
    const sample = samplePoints(points, size, distinct.slice(0, k));
    return extendFit(points, (await engine.kMeans(sample, k, k, restarts)).centroids);
  }

  const trials: Trial[] = [];
  const fits: Fit[] = [];
  const most = Math.min(MOST_TRIED, distinct.length);
  for (let k = 1; k <= most; k++) {
    progress(`trying k = ${k}`, 0.6 * ((k - 1) / most) ** 2);
    const fit = await fitK(k, SAMPLE.trials, TRIAL_RESTARTS);
    const { samples } = silhouettesOf(points, fit, isSampled ? SAMPLE.trials : points.length);
    trials.push({
      k,
      // Rounding would leave a speck here, whose logarithm bends the whole curve.
      inertia: k === distinct.length ? 0 : inertia(points, fit.labels, fit.centroids),
      silhouette: samples ? mean(samples) : null,
    });
    fits.push(fit);
  }

  const choice = chooseK(trials, points.length, given);
  const { k } = choice;
  progress(`restarts at k = ${k}`, 0.6);
  if (!isSampled) {
    return { trials, choice, fit: fits[k - 1] ?? (await fitK(k, 0, 0)), sampling: null };
  }

  const restarts = Math.min(points.length, Math.max(SAMPLE.restarts, 50 * k));
  const fresh = await fitK(k, restarts, RESTARTS);
  const isBetter =
    k > most || inertia(points, fresh.labels, fresh.centroids) < trials[k - 1].inertia;
  progress('clustering all rows', 0.75);
  const fit = await engine.lloyd(points, (isBetter ? fresh : fits[k - 1]).centroids);
  return { trials, choice, fit, sampling: { ...SAMPLE, restarts } };
}

/** The silhouettes of a sample of rows. There are none where all rows are in one cluster. */
export function silhouettesOf(
  points: readonly Point[],
  { labels }: Fit,
  size: number,
): { rows: number[]; samples?: number[] } {
  const rows = sampleOfClusters(labels, size);
  const sampled = pick(labels, rows);
  if (new Set(sampled).size < 2) return { rows };
  return { rows, samples: silhouetteSamples(pick(points, rows), sampled) };
}
