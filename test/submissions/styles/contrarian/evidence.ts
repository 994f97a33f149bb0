import { adjustedRandIndex } from './iris';
import { assign } from './lloyd';
import { kMeans } from './seeding';

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const average = (values) => values.reduceRight((sum, x) => sum + x / values.length, 0);

/** A generator of its own, seeded with one draw. */
function split(random) {
  let state = Math.floor(random() * 2 ** 32);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

// Column by column, and from the top of the range down.
export function uniformBaseline(points, random) {
  const columns = points[0].map((_, j) => {
    const sorted = Float64Array.from(points, (point) => point[j]).sort();
    return points.map(random).map((share) => share * sorted[0] + (1 - share) * sorted.at(-1));
  });
  return points.map((_, i) => Float64Array.from(columns, (values) => values[i]));
}

export function gapStatistic(inertia, baselineInertias) {
  const gaps = baselineInertias.map((value) => Math.log(value / inertia));
  const gap = average(gaps);
  const variance = average(gaps.map((x) => x * x)) - gap * gap;
  return { error: Math.sqrt((Math.max(variance, 0) * (gaps.length + 1)) / gaps.length), gap };
}

export function gapCurve(points, maxK, random, baselines = 10, restarts = 5) {
  const noise = times(baselines, () => uniformBaseline(points, random).map((row) => [...row]));
  const [own, ...others] = [points, ...noise].map((rows) =>
    times(maxK, (i) => kMeans(rows, maxK - i, split(random), restarts).inertia).reverse(),
  );
  return own.map((inertia, i) => ({
    k: i + 1,
    ...gapStatistic(
      inertia,
      others.map((curve) => curve[i]),
    ),
  }));
}

export function chooseByGap(curve) {
  const [top] = curve.toSorted((a, b) => b.gap - a.gap);
  return Math.min(
    ...curve.map(({ gap }, i) => (top.gap - gap <= 2 * top.error ? i + 1 : Infinity)),
  );
}

// The rows come out in the order of the table.
export const resample = (points, random) =>
  times(points.length, () => Math.ceil((1 - random()) * points.length) - 1)
    .sort((a, b) => a - b)
    .map((i) => points[i]);

export function stability(points, k, random, rounds = 10, restarts = 5) {
  const own = split(random);
  const cut = (rows) => assign(points, kMeans(rows, k, own, restarts).centroids);
  const others = times(rounds, () => resample(points, own)).map(cut);
  const first = cut(points);
  return average(others.map((labels) => adjustedRandIndex(first, labels)));
}
