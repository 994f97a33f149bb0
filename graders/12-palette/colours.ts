import { exercise, fc, isAlike, isClose, show } from 'kmeans-kit';
import { squaredDistance } from '../../solutions/lloyd';
import { colourError, pictureBits, repaint } from '../../solutions/palette';
import { between, listOf } from '../shared/arbitraries';
import { each } from '../shared/judges';
import { upTo } from '../shared/lists';

const colour = fc.oneof(listOf(between([0, 9]), 3), listOf(between([0, 255]), 3));
const greys = (count: number): number[][] => upTo(count).map((i) => [i, i, i]);

export const colourExercises = [
  exercise(repaint, {
    title: 'gives each pixel the nearest colour of the palette',
    inputs: [listOf(colour, [1, 6]), listOf(colour, [1, 5])],
    examples: [[greys(256), greys(256).filter(([level]) => level % 21 === 0)]],
    judge(result, pixels, palette) {
      if (result.length !== pixels.length) return { message: 'Each pixel needs one colour.' };
      const nearest = repaint(pixels, palette);
      return each(pixels, (pixel, i) => {
        const isRight =
          palette.some((entry) => isAlike(entry, result[i])) &&
          isClose(squaredDistance(pixel, result[i]), squaredDistance(pixel, nearest[i]));
        const message = `Pixel ${i}, ${show(pixel)}, did not get the nearest colour of the palette.`;
        return isRight ? undefined : { message };
      });
    },
    mistakes: [
      {
        name: 'returning the labels',
        explanation: 'a label only says which colour of the palette a pixel gets.',
        question: 'How do you get from an index to the colour that it stands for?',
        edit: ['[...palette[label]]', 'label', '[label]'],
      },
      {
        name: 'looking the label up among the pixels',
        explanation: 'a label is an index into the palette.',
        question: 'Which list did `assign` choose from?',
        edit: ['[...palette[label]]', 'pixels[label]'],
      },
      {
        name: 'swapping the pixels and the palette',
        explanation: 'that finds a pixel for each colour, and not a colour for each pixel.',
        question: 'Which of the two are the points, and which the centroids?',
        edit: [
          'Array.from(assign(pixels, palette), (label) => [...palette[label]])',
          'assign(palette, pixels).map((label) => palette[label])',
          'assign(palette, pixels).map((label) => pixels[label])',
        ],
      },
    ],
  }),

  exercise(colourError, {
    title: 'is the root of the mean squared distance',
    inputs: listOf(fc.tuple(colour, colour), [1, 8]).map((pairs) => [
      pairs.map(([before]) => before),
      pairs.map(([, after]) => after),
    ]),
    examples: [[greys(2), greys(2)]],
    mistakes: [
      {
        name: 'leaving out the square root',
        explanation: 'the root brings the error back to the scale of 0 to 255.',
        question: 'One pixel moves by 5. What should the error be?',
        edit: ['return Math.sqrt(mean(', 'return (mean('],
      },
      {
        name: 'averaging the distances themselves',
        explanation: 'the mean is taken of the squares, and the root comes last.',
        question: 'Is your square root inside the loop, or after it?',
        edit: [
          'Math.sqrt(mean(original.map((pixel, i) => squaredDistance(pixel, repainted[i]))))',
          'mean(original.map((pixel, i) => Math.sqrt(squaredDistance(pixel, repainted[i]))))',
        ],
      },
      {
        name: 'adding up without dividing',
        explanation: 'a larger picture would then always look worse.',
        question: 'What turns a total into a mean?',
        edit: ['Math.sqrt(mean(', 'Math.sqrt(original.length * mean('],
      },
      {
        name: 'dividing after the square root',
        explanation: 'the root is taken of the mean, so the division comes first.',
        question: 'Four pixels each move by 5. Do you get 5?',
        edit: ['Math.sqrt(mean(', 'Math.sqrt(1 / original.length * mean('],
      },
      {
        name: 'averaging over red, green and blue too',
        explanation: 'a pixel’s three squares add up to one term of the mean.',
        question: 'Do you divide by the number of pixels, or by three times that?',
        edit: ['repainted[i])', 'repainted[i]) / 3'],
      },
    ],
  }),

  exercise(pictureBits, {
    title: 'counts the bits of the palette and of the pixels',
    points: 1,
    inputs: [
      fc.oneof(between([1, 9]), between([1, 20_000_000])),
      fc.oneof(between([1, 9]), between([1, 256])),
    ],
    examples: [1, 2, 3, 4, 5, 16, 17, 128, 129, 256].map((k) => [3, k] as const),
    mistakes: [
      {
        name: 'not rounding the bits up',
        explanation: 'a pixel takes whole bits, and enough of them to tell all k colours apart.',
        question: 'Two bits can count four colours. How many do five colours need?',
        edit: ['Math.ceil(', '(', 'Math.floor(', 'Math.round('],
      },
      {
        name: 'one bit too many at a power of two',
        explanation: 'the indices run from 0 to k − 1, so four colours fit into two bits.',
        question: 'What is the largest index in a palette of four?',
        edit: ['Math.ceil(Math.log2(k))', 'k.toString(2).length'],
      },
      {
        name: 'spending a bit on a single colour',
        explanation: 'with one colour there is nothing to tell apart.',
        question: 'What is 2 ** 0?',
        edit: ['Math.ceil(Math.log2(k))', '(k - 1).toString(2).length'],
      },
      {
        name: 'a logarithm to the wrong base',
        explanation: 'each further bit doubles the number of colours.',
        question: 'Which of `Math.log`, `Math.log10` and `Math.log2` counts doublings?',
        edit: ['Math.log2(', 'Math.log(', 'Math.log10('],
      },
      {
        name: 'miscounting the palette',
        explanation: 'each of its k colours is stored too, in 24 bits.',
        question: 'What does a picture of one pixel and two colours take?',
        edit: ['24 * k +', '', '24 +', '3 * k +', '8 * k +'],
      },
    ],
  }),
];
