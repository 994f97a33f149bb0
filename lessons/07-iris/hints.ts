import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  confusionTable: [
    'It is a tally sheet. Each point adds 1 to exactly one cell.',
    "First list the distinct labels and the distinct classes, and sort each with `(a, b) => a - b`. A label's row is its place in its list, which `indexOf` finds.",
    'Build a table of zeros, with a new array for each row: `fill` with one array would share it between them all. Then, for each point, find its row and its column, and add 1 there.',
  ],
  permutations: [
    'Suppose that you had both orders of 0 and 1. How could you make every order of 0, 1 and 2 from them?',
    'The new number can go into any gap of a shorter order: at the front, between two entries, or at the end. A function may call itself to get the shorter orders.',
    'For n = 1 there is just one order. Otherwise get the orders for n - 1, and for each of those and each of its n gaps, make a copy with the number n - 1 inserted there.',
  ],
  matchedAccuracy: [
    'In the confusion table, a pairing chooses cells with no two in the same row or column. You want the choice with the largest total.',
    'Taking the biggest cell first can miss the best pairing, so try them all. Read a permutation as "row r goes with column `order[r]`". If the table is not square, imagine it padded with zeros.',
    'Take the larger of the numbers of rows and columns, and get the permutations of that size. For each, add up the cells that it chooses, with 0 for a cell outside the table. Divide the best total by the number of points.',
  ],
  adjustedRandIndex: [
    'Start with the three counts, S, A and B. The rest is arithmetic.',
    'You can loop over every pair i < j and count. Or use the confusion table: a group of m points holds m * (m - 1) / 2 pairs, and the groups are its cells for S, its row totals for A, and its column totals for B.',
    'Get S, A and B, and the number of all pairs. If there are no pairs, return 1. Work out E, and then the bottom of the fraction. If that is 0, return 1, and otherwise divide.',
  ],
  clusterIris: [
    'There is no new maths here. Each step is a function that you wrote in an earlier lesson.',
    'Keep the scaler in a variable, because you need it twice: on the way in, and to bring the centroids back. The curve and the final clustering both use the scaled points.',
    'Turn each flower into a point of two numbers. Fit a min-max scaler, and transform. Get the curve up to 10, and its elbow. Run `kMeans` with that k. Undo the scaling of its centroids.',
  ],
};
