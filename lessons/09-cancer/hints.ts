import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  splitRows: [
    'You drew without putting back in `randomCentroids`. This time, what stays in the hat matters too.',
    'Work with the indices 0 to `count - 1`. Tossing a coin for each row will not give exactly `testCount`, and sorting with a random comparison is not a fair shuffle.',
    'Make the list of all indices. `testCount` times, choose a fair position in what is left, and move the index there into the test list. What remains is the training list.',
  ],
  nameClusters: [
    'Hold an election in each cluster, in which every point votes for its own class.',
    'A `Map` from class to number of votes copes with any class numbers. Return the winning class, and not its number of votes.',
    'For each cluster from 0 to k - 1: start a new tally, and count the classes of the points with that label. Then go through the tally, keeping the class with the highest count.',
  ],
  predictHeldOut: [
    'Write it in two parts, learning and then predicting. The word `test` should not appear in the first.',
    'There is only one scaler, and only one call to `kMeans`. To find the nearest of some centroids without moving them, you already have `assign`.',
    "Fit the scaler on the training rows, scale them, cluster them, and name the clusters. Then scale the test rows with that scaler, assign them to the centroids, and swap each label for its cluster's name.",
  ],
};
