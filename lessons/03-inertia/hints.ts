import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  clusterInertias: [
    'Picture one jar for each centroid. Every point drops a number into exactly one jar.',
    'Point i belongs to `centroids[labels[i]]`. Do not search for the nearest centroid, and remember that `squaredDistance` is already squared.',
    'Make a list of zeros, as long as `centroids`. For each point, add its squared distance from its own centroid to the entry that its label names.',
  ],
  inertia: [
    'You have just written a function that does nearly all of this.',
    'Inertia is a plain total. Nothing is divided, and there is no square root.',
    'Get the list from `clusterInertias`, add up its entries, and return the sum.',
  ],
  varianceExplained: [
    'You need two inertias: that of the given clustering, and one to compare it with.',
    'The baseline is a clustering too. It has one centroid, and every point has the label 0, so `inertia` can measure it.',
    "Build the mean of all the points (not of the centroids), column by column. Measure the inertia with that as the only centroid. Divide the given clustering's inertia by it, and take the result from 1.",
  ],
};
