import { inertia } from './inertia';
import { lloyd, squaredDistance } from './lloyd';

/** A generator of its own: a hashed counter that starts from one draw. */
export function fork(random) {
  let counter = Math.floor(random() * 2 ** 32);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let x = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Reservoir sampling, which draws nothing when every row is wanted. */
export function randomCentroids(points, k, random) {
  if (k === points.length) return points;
  const kept = points.slice(0, k);
  for (let i = k; i < points.length; i++) {
    const slot = i - Math.floor(random() * (i + 1));
    if (slot < k) kept[slot] = points[i];
  }
  return kept;
}

/** An exponential race: the first to arrive wins. */
export function pickWeighted(weights, random) {
  let [winner, time] = [-1, Infinity];
  for (let i = weights.length - 1; i >= 0; i--) {
    if (weights[i] === 0) continue;
    const arrival = -Math.log(1 - random()) / weights[i];
    if (arrival <= time) [winner, time] = [i, arrival];
  }
  return winner;
}

export function kMeansPlusPlus(points, k, random) {
  const own = fork(random);
  const picks = [];
  while (picks.length < k) {
    const weights = points.map((point) =>
      picks.length === 0 ? 1 : Math.min(...picks.map((pick) => squaredDistance(pick, point))),
    );
    picks.push(points[pickWeighted(weights, own)]);
  }
  return picks;
}

/** Draws every start first, and numbers the clusters afresh at random. */
export function kMeans(points, k, random, restarts = 25) {
  const own = fork(random);
  const starts = Array.from({ length: k === 1 ? 1 : restarts }, () =>
    kMeansPlusPlus(points, k, own),
  );
  const best = starts
    .map((start) => lloyd(points, start.toReversed()))
    .map((run) => ({ ...run, inertia: inertia(points, run.labels, run.centroids) }))
    .reduce((a, b) => (a.inertia < b.inertia ? a : b));
  const turn = Math.floor(own() * k);
  return {
    inertia: best.inertia,
    labels: best.labels.map((label) => (label + turn) % k || -0),
    centroids: best.centroids.map((_, c) => best.centroids[(c + k - turn) % k]),
  };
}
