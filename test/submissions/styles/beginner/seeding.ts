import { inertia } from './inertia';
import { lloyd, squaredDistance } from './lloyd';

export function randomCentroids(points, k, random) {
  const used = [];
  const result = [];
  while (result.length < k) {
    const i = Math.floor(random() * points.length);
    if (!used.includes(i)) {
      used.push(i);
      result.push(structuredClone(points[i]));
    }
  }
  return result;
}

export function pickWeighted() {
  throw new Error('TODO');
}

function nearest(point, picks) {
  let best = Infinity;
  for (const pick of picks) {
    if (squaredDistance(point, pick) < best) best = squaredDistance(point, pick);
  }
  return best;
}

export function kMeansPlusPlus(points, k, random) {
  const picks = randomCentroids(points, 1, random);
  while (picks.length < k) {
    let biggest = 0;
    for (const point of points) {
      if (nearest(point, picks) > biggest) biggest = nearest(point, picks);
    }
    // Try rows until one is lucky.
    while (true) {
      const i = Math.floor(random() * points.length);
      if (random() * biggest < nearest(points[i], picks)) {
        picks.push(structuredClone(points[i]));
        break;
      }
    }
  }
  return picks;
}

export function kMeans(points, k, random, restarts = 25) {
  const runs = [];
  for (let r = 0; r < restarts; r++) {
    runs.push(lloyd(points, kMeansPlusPlus(points, k, random)));
  }
  let best = runs[0];
  for (const run of runs) {
    if (inertia(points, run.labels, run.centroids) < inertia(points, best.labels, best.centroids)) {
      best = run;
    }
  }
  console.log('best', best);
  return {
    centroids: best.centroids,
    labels: best.labels,
    inertia: inertia(points, best.labels, best.centroids),
  };
}
