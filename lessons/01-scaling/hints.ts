import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  fitMinMax: [
    'Treat each column as a problem of its own. How many offsets should a table of 5 rows and 2 columns get?',
    '`points[0].length` is the number of columns. If you search for the extremes with a loop, start from the first value: starting from 0 fails when all values are on one side of 0.',
    'For each column: collect its values, and find the lowest and the highest. The lowest goes into `offset`, and the gap between them into `scale`, unless that gap is 0.',
  ],
  fitStandard: [
    'It has the same shape as `fitMinMax`. Only the two numbers that you work out for a column differ.',
    'You need the mean before you can measure any gap from it, so go through the column twice. The variance is a mean too: of the squared gaps. In JavaScript, a square is `x ** 2`, never `x ^ 2`.',
    'For each column: find its mean, which is the offset. Turn each value into its squared gap from that mean, average those, and take `Math.sqrt`. That is the scale, unless every value equals the first. Compare the values for that, since rounding can leave a tiny variance.',
  ],
  transform: [
    'Everything that you need is already in `scaler`. There is no minimum or mean to work out here.',
    "A number's column decides which offset and scale it gets. `point.map((x, j) => …)` hands you both the number and its column, and builds a new row.",
    "Make a new row from each point. For each number, subtract its column's offset first, inside brackets, and then divide by its column's scale.",
  ],
  inverseTransform: [
    'You put on socks and then shoes. In which order do they come off?',
    '`transform` subtracts and then divides. Undo the last step first, with its opposite.',
    "Use the same two loops as in `transform`, building new rows. Multiply each number by its column's scale, and only then add its column's offset.",
  ],
};
