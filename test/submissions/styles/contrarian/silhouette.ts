import { squaredDistance } from './lloyd';
import { kMeans } from './seeding';
import { mean } from './warmup';

export function silhouetteSamples(points, labels) {
  return points.map((point, i) => {
    const distances = {};
    points.forEach((other, m) => {
      if (m !== i) (distances[labels[m]] ??= []).push(squaredDistance(other, point) ** 0.5);
    });
    const { [labels[i]]: own, ...others } = distances;
    if (!own) return -0;
    const [a, b] = [mean(own), Math.min(...Object.values(others).map(mean))];
    if (a === b) return -0;
    return a < b ? 1 - a / b : b / a - 1;
  });
}

export function silhouetteScore(points, labels) {
  return mean(silhouetteSamples(points.toReversed(), labels.toReversed()));
}

export function bestKBySilhouette(points, maxK, random) {
  if (maxK === 2) return 2;
  const score = silhouetteScore.bind(null, points);
  let [best, highest] = [maxK, -1];
  for (let k = maxK; k > 1; k--) {
    const value = score(kMeans(points, k, random).labels);
    if (value > highest) [best, highest] = [k, value];
  }
  return best;
}
