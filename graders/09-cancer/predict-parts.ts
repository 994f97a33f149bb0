import { nameClusters, type predictHeldOut } from '../../solutions/cancer';
import { assign } from '../../solutions/lloyd';
import { fitMinMax, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import type { Clustering, Point, Random, Scaler } from '../../solutions/types';

export type Predict = typeof predictHeldOut;
type Rows = readonly Point[];

/** What the last step has to work with. The rows are scaled. */
interface Model extends Clustering {
  train: Rows;
  test: Rows;
  truth: readonly number[];
  names: number[];
  random: Random;
}

interface Variation {
  fit?(train: Rows, test: Rows): Scaler;
  scaleTest?(test: Rows, scaler: Scaler): Rows;
  cluster?(
    train: Rows,
    k: number,
    random: Random,
    rest: { test: Rows; raw: Rows; truth: readonly number[] },
  ): Clustering;
  predict?(model: Model): number[];
}

export const nearestName = ({ test, centroids, names }: Model): number[] =>
  assign(test, centroids).map((c) => names[c]);

export const using =
  ({
    fit = fitMinMax,
    scaleTest = transform,
    cluster = (train, k, random) => kMeans(train, k, random),
    predict = nearestName,
  }: Variation): Predict =>
  (raw, truth, rawTest, k, random) => {
    const scaler = fit(raw, rawTest);
    const [train, test] = [transform(raw, scaler), scaleTest(rawTest, scaler)];
    const run = cluster(train, k, random, { test, raw, truth });
    const names = nameClusters(run.labels.slice(0, truth.length), truth, run.centroids.length);
    return predict({ ...run, train, test, truth, names, random });
  };

export const fitBoth = (train: Rows, test: Rows): Scaler => fitMinMax([...train, ...test]);
export const refit = (test: Rows): Rows => transform(test, fitMinMax(test));

/** Scattered rows have many local optima. Most students reach the best, so these must too. */
const THOROUGH = 150;

export const clusterAnew = ({ test, names, random }: Model): number[] =>
  kMeans(test, names.length, random, THOROUGH).labels.map((c) => names[c]);

export const clusterBoth: Variation['cluster'] = (train, k, random, { test }) =>
  kMeans([...train, ...test], k, random, THOROUGH);
