import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  manhattanDistance: [
    'How many blocks do you walk, if you cannot cut across any?',
    'It is the loop from `squaredDistance`, with `Math.abs` doing the job of the square.',
    'Start a total at 0. For each index, take the difference, drop its sign, and add it to the total. Drop each sign before adding, and not once at the end.',
  ],
  kMedians: [
    'The loop is that of `lloyd`, but neither `assign` nor `updateCentroids` will do. Why not?',
    'Write two helpers: one that assigns by Manhattan distance, and one that updates with medians. `quartiles` from the last lesson already finds a median.',
    'Assign once. Then, up to `maxIterations` times: move each centroid that has points to the median of each of their columns, assign again, and stop if no label changed. Return the latest centroids and labels.',
  ],
  weightedCentroids: [
    'If a point of weight 3 were listed three times, what would change in `updateCentroids`?',
    'Two things change: what you add for each point, and what you divide by. The weight of point i is `weights[i]`, so do not lose the indices when you pick out a cluster.',
    'For each cluster, keep a sum for each column, and a total weight. Each of its points adds weight times value to the sums, and its weight to the total. Divide at the end, unless the cluster had no points.',
  ],
};
