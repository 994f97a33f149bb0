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

// partners[c] is the class of the c-th cluster, or -1 for none.
function tryAll(labels, truth, partners) {
  const clusters = different(labels);
  if (partners.length === clusters.length) {
    let right = 0;
    for (let i = 0; i < labels.length; i++) {
      if (partners[clusters.indexOf(labels[i])] === truth[i]) right++;
    }
    return right;
  }
  let best = tryAll(labels, truth, partners.concat([-1]));
  for (const kind of different(truth)) {
    if (!partners.includes(kind)) {
      best = Math.max(best, tryAll(labels, truth, partners.concat([kind])));
    }
  }
  return best;
}

export function matchedAccuracy(labels, truth) {
  return tryAll(labels, truth, []) / labels.length;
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
