import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  randomCentroids: [
    'Think of drawing names from a hat. What stops a name from coming out twice?',
    '`Math.floor(random() * n)` is a fair index from 0 to n - 1. `Math.round` is not fair, and nor is sorting with a random comparison.',
    'Copy the list of points. Then, k times: choose a fair index into what is left of the copy, take that row out with `splice`, and add it to your picks.',
  ],
  pickWeighted: [
    'Lay the weights end to end along a ruler, and throw a dart at it.',
    'The ruler is as long as the total of the weights, so stretch `random()` to that length. Draw once, before you start walking.',
    'Walk through the weights with a running total. Return the first index at which the total is strictly greater than the dart. "Strictly" is what keeps a weight of 0 from winning.',
  ],
  kMeansPlusPlus: [
    'The first pick is an ordinary fair one. Each later pick is a weighted one: what are the weights?',
    "A point's weight is its `squaredDistance` to the nearest of all the picks so far, and not just to the latest. Rows that are already picked then get 0 without any extra work.",
    "Pick one row fairly. Until you have k: work out every point's weight, let `pickWeighted` choose an index, and add the point at that index to your picks.",
  ],
  kMeans: [
    'One run is three functions that you already have, one after the other.',
    "Each run needs a new start, so call `kMeansPlusPlus` inside the loop, with the same `random`. Keep a run's centroids, labels and inertia together in one object.",
    'Repeat `restarts` times: get a start, run `lloyd` from it, and measure the result with `inertia`. Keep that run if it is the first, or lower than the best so far. Return the one that you kept.',
  ],
};
