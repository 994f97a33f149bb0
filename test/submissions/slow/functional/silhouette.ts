import { distance, members } from './lloyd.js';
import { kMeans } from './seeding.js';
import { distinct, maxBy, mean, range } from './warmup.js';

export const silhouetteSamples = (points, labels) =>
  points.map((point, i) => {
    const to = (label) =>
      members(points.toSpliced(i, 1), labels.toSpliced(i, 1), label).map((q) => distance(point, q));
    const a = mean(to(labels[i]));
    const b = Math.min(
      ...distinct(labels)
        .filter((label) => label !== labels[i])
        .map(to)
        .map(mean),
    );
    return (b - a) / Math.max(a, b) || 0;
  });

export const silhouetteScore = (points, labels) => mean(silhouetteSamples(points, labels));

export const bestKBySilhouette = (points, maxK, random) =>
  maxBy(
    range(maxK + 1)
      .slice(2)
      .map((k) => ({ k, ...kMeans(points, k, random) })),
    ({ labels }) => silhouetteScore(points, labels),
  ).k;
