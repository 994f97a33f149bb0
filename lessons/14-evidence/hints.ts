import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  uniformBaseline: [
    'How do you turn a number from 0 to 1 into one from 10 to 30?',
    'Find each column’s lowest and highest value first. Then a draw is the lowest, plus random() times the width of the range.',
    'Make one new row for each point. In it, make one number for each column, with a new call of random() and that column’s range.',
  ],
  gapStatistic: [
    'Work through the lesson’s example. What is the first thing that happens to the inertias?',
    'Make a list of the baselines’ logarithms. The gap needs its mean, and the error needs its standard deviation.',
    'The gap is that mean minus `Math.log(inertia)`. For the error, take the root of the mean squared difference from the mean, and multiply by the root of 1 + 1 / the list’s length.',
  ],
  gapCurve: [
    'It is `inertiaCurve`, with more to do for each k. What does `gapStatistic` need?',
    'For each k you need one inertia from the points, and a list of inertias, one from each baseline.',
    'Call `uniformBaseline` in a loop, and keep the results. For k from 1 to `maxK`, run `kMeans` with `restarts` on the points and on each baseline. Pass the inertias to `gapStatistic`, and collect what it returns.',
  ],
  chooseByGap: [
    'It takes two searches. What does the first one look for?',
    'First find the entry with the highest gap, starting from entry 0. Its gap and its error give the bar.',
    'Work out the bar once. Go through the curve from the start, and stop at the first gap that is at least the bar. Its k is its index plus 1.',
  ],
  resample: [
    'How does this differ from `randomCentroids`?',
    'Nothing leaves the hat, so you need not remember what was drawn.',
    'As many times as there are points, draw an index with `Math.floor(random() * points.length)`, and add that row to the result.',
  ],
  stability: [
    'The adjusted Rand index compares two lists of labels for the same points. Which two?',
    'From the resample’s clustering, keep only the centroids. `assign` then gives the original points their second labels.',
    'Cluster the points once, before the loop. In each round, cluster a new resample, assign the original points to its centroids, and add the index to a total. Divide by `rounds`.',
  ],
};
