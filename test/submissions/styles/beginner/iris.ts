import { findElbow, inertiaCurve } from './elbow';
import { fitMinMax, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';

function different(list) {
  const result = [];
  for (const x of list) {
    if (result.indexOf(x) === -1) result.push(x);
  }
  return result;
}

// The most points that the clusters from number c on can get right, with the classes still free.
function bestFrom(c, table, free) {
  if (c === table.length) return 0;
  let best = bestFrom(c + 1, table, free);
  for (let j = 0; j < free.length; j++) {
    if (free[j] === true && table[c][j] > 0) {
      free[j] = false;
      best = Math.max(best, table[c][j] + bestFrom(c + 1, table, free));
      free[j] = true;
    }
  }
  return best;
}

export function matchedAccuracy(labels, truth) {
  const clusters = different(labels);
  const classes = different(truth);
  const table = clusters.map(() => new Array(classes.length).fill(0));
  for (let i = 0; i < labels.length; i++) {
    table[clusters.indexOf(labels[i])][classes.indexOf(truth[i])]++;
  }
  return bestFrom(0, table, new Array(classes.length).fill(true)) / labels.length;
}

export function adjustedRandIndex(labels, truth) {
  let A = 0;
  let B = 0;
  let S = 0;
  const n = labels.length;
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      if (labels[i] === labels[j]) A++;
      if (truth[i] === truth[j]) B++;
      if (labels[i] === labels[j] && truth[i] === truth[j]) S++;
    }
  }
  const E = (A * B) / ((n * (n - 1)) / 2);
  const answer = (S - E) / ((A + B) / 2 - E);
  console.log({ A, B, S, E });
  if (isNaN(answer)) return 1;
  return answer;
}

export function clusterIris(flowers, random) {
  const points = [];
  for (const flower of flowers) points.push([flower.petalLength, flower.petalWidth]);
  const curve = inertiaCurve(transform(points, fitMinMax(points)), 10, random);
  const result = kMeans(transform(points, fitMinMax(points)), findElbow(curve), random);
  return {
    curve: curve,
    k: findElbow(curve),
    labels: result.labels,
    centroids: inverseTransform(result.centroids, fitMinMax(points)),
  };
}
