import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  silhouetteSamples: [
    'For one point, you need its mean distance to each cluster. One of those is a, and b is among the rest.',
    'Use `Math.sqrt` on `squaredDistance`. Leave the point itself out by its index, since another point can have the same numbers. `new Set(labels)` gives the labels that really occur.',
    "For each point: go through all the other points, and keep a total distance and a count for each label. If its own label has no others, the score is 0. Otherwise a is its own label's mean, and b the lowest of the other means. Watch for 0 / 0 in the formula.",
  ],
  silhouetteScore: [
    'You already have a number for each point. How do you sum them up in one?',
    'Average over the points, and not over the clusters: a large cluster should count for more.',
    'Call `silhouetteSamples`, add up everything that it returns, zeros included, and divide by the number of points.',
  ],
  bestKBySilhouette: [
    'This is the same kind of search as for the nearest centroid, except that the highest number wins.',
    'Start at k = 2, since a single cluster has no silhouette, and include `maxK`. Scores can be negative, so begin with a best score of `-Infinity`.',
    'For each k: run `kMeans`, and pass its labels to `silhouetteScore`. When the score beats the best so far, remember both the score and the k. Return the k.',
  ],
};
