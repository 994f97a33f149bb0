import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  segmentCustomers: [
    'The first half is `clusterIris` with other columns and the other scaler. The new part is the sorting.',
    'Sorting moves the segments, but the labels still hold the old cluster numbers. You need a way to get from an old number to its new place.',
    "Scale, find the elbow, cluster, and undo the scaling of the centroids. Count each cluster's labels. Sort the cluster numbers by that count, largest first. Build the segments in that order, and replace each label with its position in that order.",
  ],
};
