import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  repaint: [
    'The pixels are points, and the palette is a list of centroids. Which of your functions matches those up?',
    '`assign` gives an index for each pixel. You need the colour that the index stands for.',
    'Assign the pixels to the palette. Then make a new list that has, for each label, the entry of the palette at that label.',
  ],
  colourError: [
    'Which function already tells you how far apart two points are, squared?',
    'There are three steps, and their order matters: square, mean, root.',
    'Start a total at 0. For each index, add the squared distance between the two pixels at that index. Divide by the number of pixels, and take the square root last.',
  ],
  pictureBits: [
    'Two things are stored: the palette once, and a number for each pixel.',
    'Each further bit doubles how many colours you can tell apart. How often must you double 1 to reach k or more?',
    'Round `Math.log2(k)` up, or count doublings in a loop. Multiply by the number of pixels, and add 24 for each colour.',
  ],
  miniBatchStep: [
    'A centroid at 2 with a count of 3 stands for three points. What is their sum?',
    'Count times centroid gives back the sum of the earlier points. Add the new points to that, and divide by the new count.',
    'Call `assign` once, for the whole batch. For each centroid, collect the points with its label. If there are none, keep it. Otherwise work out each column as (count × old value + sum of new values) / (count + number of new points). Build new lists for the result.',
  ],
  miniBatchKMeans: [
    'What must you remember from one step to the next?',
    'Keep two variables, for the centroids and the counts, and replace both after each step. A random row is at `Math.floor(random() * points.length)`.',
    'Start with `initial` and a list of as many zeros. In a loop of `steps` rounds, fill a new batch with `batchSize` random rows, and pass it to `miniBatchStep`. After the loop, return only the centroids.',
  ],
  choosePalette: [
    'You have all the parts. Which one picks the start, and which one improves it?',
    '`kMeansPlusPlus` gives the `initial` that `miniBatchKMeans` needs. Both take `random`.',
    'Pick k starting colours from the pixels, and run the mini-batch loop from them. Then go through each colour, and round each of its three numbers with `Math.round`.',
  ],
};
