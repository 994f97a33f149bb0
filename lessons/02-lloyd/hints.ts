import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  squaredDistance: [
    'Think of Pythagoras, and stop just before the square root.',
    'Points may have 1 column or 30, so loop over the indices. Square each difference before you add it, or a gap of 3 and a gap of -3 will cancel.',
    'Start a total at 0. For each index, take the difference between the two points there, multiply it by itself, and add that to the total.',
  ],
  assign: [
    'Solve it for one point first: how would you find the nearest centroid?',
    'While you look through the centroids, remember two things: the shortest distance so far, and the index that gave it. `Infinity` is a safe first value for the distance.',
    'For each point: reset both of those. Measure to each centroid with `squaredDistance`, and when one is nearer than the best so far, update both. The index that is left is the label.',
  ],
  updateCentroids: [
    'Take one cluster at a time. Which points belong to it, and where is their middle?',
    'The number of clusters is `previous.length`, since the labels may skip one. A centroid is a point, so each column needs its own mean.',
    'For each index c of `previous`: collect the points whose label is c. If there are none, keep `previous[c]`. Otherwise build a new point from the mean of each of their columns.',
  ],
  lloyd: [
    'You have written both halves already. What is left is to repeat them, keep a record, and know when to stop.',
    'Assign once before the loop. Then each round can update and assign again, so the labels always fit the newest centroids. `===` does not compare what is inside two arrays: compare them entry by entry.',
    'Start the history with `initial`, and get the first labels. Up to `maxIterations` times: update, record the new centroids, assign again, and stop as converged if no label changed. If the rounds run out first, it has not converged.',
  ],
};
