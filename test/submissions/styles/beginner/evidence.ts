import { adjustedRandIndex } from './iris';
import { assign } from './lloyd';
import { kMeans } from './seeding';

function mean(values) {
  let total = 0;
  for (const value of values) total += value;
  return total / values.length;
}

function column(points, j) {
  return points.map((point) => point[j]);
}

export function uniformBaseline(points, random) {
  const result = [];
  for (let i = 0; i < points.length; i++) {
    const row = [];
    for (let j = 0; j < points[0].length; j++) {
      const min = Math.min(...column(points, j));
      const max = Math.max(...column(points, j));
      row.push(random() * (max - min) + min);
    }
    result.push(row);
  }
  return result;
}

export function gapStatistic(inertia, baselineInertias) {
  const logs = baselineInertias.map(Math.log);
  const average = mean(logs);
  let squares = 0;
  for (const log of logs) squares += (log - average) * (log - average);
  const error = Math.sqrt(squares / logs.length) * Math.sqrt(1 + 1 / logs.length);
  return { gap: average - Math.log(inertia), error };
}

// New baselines for each k.
export function gapCurve(points, maxK, random, baselines = 10, restarts = 5) {
  const curve = [];
  for (let k = 1; k <= maxK; k++) {
    const others = [];
    for (let b = 0; b < baselines; b++) {
      others.push(kMeans(uniformBaseline(points, random), k, random, restarts).inertia);
    }
    curve.push(gapStatistic(kMeans(points, k, random, restarts).inertia, others));
  }
  return curve;
}

export function chooseByGap(curve) {
  let best = 0;
  for (let i = 1; i < curve.length; i++) if (curve[i].gap > curve[best].gap) best = i;
  let k = 1;
  while (curve[k - 1].gap < curve[best].gap - 2 * curve[best].error) k++;
  return k;
}

export function resample(points, random) {
  const result = [];
  while (result.length < points.length) result.push(points[Math.floor(random() * points.length)]);
  return result;
}

export function stability(points, k, random, rounds = 10, restarts = 5) {
  const first = kMeans(points, k, random, restarts).labels;
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    const result = kMeans(resample(points, random), k, random, restarts);
    total += adjustedRandIndex(first, assign(points, result.centroids));
  }
  return total / rounds;
}
