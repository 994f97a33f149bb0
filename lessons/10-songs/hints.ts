import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  encodeLabels: [
    'There are two jobs: make the list of classes, and then look each value up in it.',
    '`new Set(values)` drops the repeats, and `[...set]` makes a list of what is left. Sort it before you hand out any codes.',
    'Get the distinct strings, and sort them with plain `sort()`, not with `localeCompare`. Then turn each of the original values into its index in that list.',
  ],
  quartiles: [
    'All three are one calculation with a different p, so write a small helper.',
    'Sort a copy, and pass `(a, b) => a - b`: plain `sort()` puts 10 before 9. `Math.floor` and `Math.ceil` give the two positions on either side of one such as 2.25.',
    'For a given p, work out the position. Take the value just below it, and add the fractional part of the position times the gap to the value just above it.',
  ],
  inlierRows: [
    'Do it in two stages: first build the fences, and then test the rows.',
    'Each column has its own pair of fences, measured outwards from q1 and from q3. A row stays only if `every` one of its values is inside.',
    'For each column, get its quartiles, and store its low and high fence. Then go through the rows in order, and keep the index of each whose values are all at least the low fence and at most the high one.',
  ],
  varianceShares: [
    'You worked out a variance in `fitStandard`, just before the square root.',
    'Do not square the scales of `fitStandard`: a constant column has a scale of 1, but a variance of 0.',
    'For each column, find its mean, and then the mean of the squared gaps from it. Add up those variances, and divide each one by the total.',
  ],
  compareScalings: [
    'The two verdicts are the same steps on different points. Write those steps once, as a helper.',
    '`encodeLabels` on the genres gives you both k and the classes for `matchedAccuracy`. Measure each silhouette on the same points that you clustered.',
    'Encode the genres, and turn each song into its five numbers. Let the helper take points, run `kMeans`, and return the labels with both scores. Call it on the raw points, and on their standard scaled copy.',
  ],
};
