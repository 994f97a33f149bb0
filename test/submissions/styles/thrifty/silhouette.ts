import { squaredDistance } from './lloyd';
import { kMeans } from './seeding';
import { mean } from './warmup';

/** Takes the least distance that the stub allows for 0, and pads the divisor. */
export function silhouetteSamples(points, labels) {
  return points.map((point, i) => {
    const others = [...points.keys()].filter((j) => j !== i);
    const clusters = Map.groupBy(others, (j) => labels[j]);
    const meanTo = (rows) => mean(rows.map((j) => Math.sqrt(squaredDistance(point, points[j]))));
    if (!clusters.has(labels[i])) return 0;
    const a = meanTo(clusters.get(labels[i]));
    clusters.delete(labels[i]);
    const b = Math.min(...clusters.values().map(meanTo));
    return Math.max(a, b) <= 1e-9 ? 0 : (b - a) / (Math.max(a, b) + 1e-12);
  });
}

export const silhouetteScore = (points, labels) => mean(silhouetteSamples(points, labels));

export function bestKBySilhouette(points, maxK, random) {
  const scores = Array.from({ length: maxK - 1 }, (_, i) =>
    silhouetteScore(points, kMeans(points, i + 2, random).labels),
  );
  return scores.indexOf(Math.max(...scores)) + 2;
}
