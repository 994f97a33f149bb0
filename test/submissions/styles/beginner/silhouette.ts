import { squaredDistance } from './lloyd';
import { kMeans } from './seeding';

function meanDistance(points, labels, i, label) {
  let total = 0;
  let count = 0;
  for (let other = 0; other < points.length; other++) {
    if (other !== i && labels[other] === label) {
      total += Math.sqrt(squaredDistance(points[i], points[other]));
      count++;
    }
  }
  if (count === 0) return null;
  return total / count;
}

export function silhouetteSamples(points, labels) {
  const result = [];
  for (let i = 0; i < points.length; i++) {
    const a = meanDistance(points, labels, i, labels[i]);
    let b = Infinity;
    for (const label of new Set(labels)) {
      if (label !== labels[i]) {
        if (meanDistance(points, labels, i, label) < b) b = meanDistance(points, labels, i, label);
      }
    }
    if (a === null || (a === 0 && b === 0)) {
      result.push(0);
    } else {
      result.push((b - a) / Math.max(a, b));
    }
  }
  return result;
}

export function silhouetteScore(points, labels) {
  let total = 0;
  for (const sample of silhouetteSamples(points, labels)) {
    total += sample;
  }
  return total / points.length;
}

export function bestKBySilhouette(points, maxK, random) {
  let bestK = 2;
  let bestScore = -999;
  for (let k = 2; k <= maxK; k++) {
    const labels = kMeans(points, k, random).labels;
    console.log(k, silhouetteScore(points, labels));
    if (silhouetteScore(points, labels) > bestScore) {
      bestScore = silhouetteScore(points, labels);
      bestK = k;
    }
  }
  return bestK;
}
