import { adjustedRandIndex } from './iris';
import { assign } from './lloyd';
import { kMeans } from './seeding';
import type { Point, Random } from './types';
import { column, mean } from './warmup';

/** How much tighter a clustering is than those of baselines, and how much that is down to luck. */
export interface Gap {
  gap: number;
  error: number;
}

/** As many points as were given, scattered evenly over the box that holds them. */
export function uniformBaseline(points: readonly Point[], random: Random): number[][] {
  const box = points[0].map((_, j) => {
    const values = column(points, j);
    const low = values.reduce((a, b) => Math.min(a, b));
    const high = values.reduce((a, b) => Math.max(a, b));
    return { low, high };
  });
  return points.map(() => box.map(({ low, high }) => low + random() * (high - low)));
}

/** Compares one inertia with those of the baselines, on a log scale. */
export function gapStatistic(inertia: number, baselineInertias: readonly number[]): Gap {
  const logs = baselineInertias.map((value) => Math.log(value));
  const expected = mean(logs);
  const deviation = Math.sqrt(mean(logs.map((log) => (log - expected) ** 2)));
  return { gap: expected - Math.log(inertia), error: deviation * Math.sqrt(1 + 1 / logs.length) };
}

/** The gap statistic for k = 1, 2, … maxK. */
export function gapCurve(
  points: readonly Point[],
  maxK: number,
  random: Random,
  baselines = 10,
  restarts = 5,
): Gap[] {
  const noise = Array.from({ length: baselines }, () => uniformBaseline(points, random));
  return Array.from({ length: maxK }, (_, i) => {
    const inertiaOf = (rows: readonly Point[]): number =>
      kMeans(rows, i + 1, random, restarts).inertia;
    return gapStatistic(inertiaOf(points), noise.map(inertiaOf));
  });
}

/** The smallest k whose gap is within two errors of the highest. 1 means "no clusters". */
export function chooseByGap(curve: readonly Gap[]): number {
  const top = curve.reduce((best, entry) => (entry.gap > best.gap ? entry : best));
  return curve.findIndex(({ gap }) => gap >= top.gap - 2 * top.error) + 1;
}

/** As many rows as were given, each drawn from all of them: some come twice, and some never. */
export function resample(points: readonly Point[], random: Random): number[][] {
  return points.map(() => [...points[Math.floor(random() * points.length)]]);
}

/** How well the clusters of resampled rows agree, on average, with those of all the rows. */
export function stability(
  points: readonly Point[],
  k: number,
  random: Random,
  rounds = 10,
  restarts = 5,
): number {
  const { labels } = kMeans(points, k, random, restarts);
  const agreements = Array.from({ length: rounds }, () => {
    const { centroids } = kMeans(resample(points, random), k, random, restarts);
    return adjustedRandIndex(assign(points, centroids), labels);
  });
  return mean(agreements);
}
