import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  fillMissing: [
    'Which values should have a say in the median?',
    'Make two passes: one to find the median of the known values, and one to fill the holes. `quartiles` has the median.',
    'Keep the values that are `!== null`, and take their median. Then map the whole list: a null becomes the median, and anything else, 0 too, stays.',
  ],
  skewness: [
    'You worked out a mean and a deviation in `fitStandard`. What is new here?',
    'Deal with equal values first, by comparing each with the first. After that it is safe to divide by the deviation.',
    'Return 0 if every value equals the first. Find the mean, and the root of the mean squared difference from it. Turn each value into (value − mean) / deviation, cube that, and take the mean.',
  ],
  tameTail: [
    'You make one decision for the whole column, and not one for each value.',
    'Two things must both be true: every value is 0 or more, and the skewness is above 1.',
    'Work out that condition once. If it holds, map each value to `Math.log(1 + value)`. If not, return the values unchanged.',
  ],
  fitRobust: [
    'It has the shape of `fitMinMax`. Which numbers take the place of the minimum and the range?',
    '`quartiles(column(points, j))` has all that you need for column j.',
    'For each column, push the median to `offset`. Work out q3 − q1, and push that to `scale`, or 1 if it is 0.',
  ],
  oneHot: [
    'How many columns does the result have, and what decides their order?',
    'First list the categories: no nulls, no repeats, sorted. `encodeLabels` does the last two.',
    'For each value, map the list of categories to 1 where the category equals the value, and 0 elsewhere. A null equals none of them, so it needs no case of its own.',
  ],
  prepareTable: [
    'Can you prepare a table that has just one column?',
    'Turn each column into a block with a short list for each row: one number, or one for each category. `fitRobust` and `transform` take points, so wrap each value as `[value]`.',
    'Start with a separate empty list for each row. For each column, take its cells, ask whether some cell is a string, and make its block. Then push the numbers of row i of the block onto list i.',
  ],
  describeClusters: [
    'Start with a helper that takes a list of cells, and returns one string.',
    'In the helper, drop the nulls first. Then there are three cases: nothing is left, numbers are left, or strings are. A `Map` can count the strings.',
    'For each cluster from 0 to k − 1, keep the rows whose label it is. Their number is the size. For each column, pass those rows’ cells to your helper.',
  ],
};
