import { exercise, fc } from 'kmeans-kit';
import { fillMissing, fitRobust, oneHot, skewness, tameTail } from '../../solutions/messy';
import { points, TINY, VARIED } from '../shared/arbitraries';
import { CATEGORIES, columnOf, isClearCut, NUMBERS, withHoles } from './inputs';

export const columnExercises = [
  exercise(fillMissing, {
    title: 'puts the median of the known values into each hole',
    inputs: [withHoles(NUMBERS, [1, 9])],
    examples: [[[0, null, 4, 9]], [[10, 9, null, 100, null]]],
    mistakes: [
      {
        name: 'filling with the mean',
        explanation: 'one huge value drags the mean away from what is typical.',
        question: 'For 1, 2, 900 and a hole, what goes into the hole?',
        edit: ['value ?? median', 'value ?? mean(values.filter((x) => x !== null))'],
      },
      {
        name: 'filling with 0',
        explanation: 'a missing age is not an age of 0.',
        question: 'Which one value is typical of the others?',
        edit: ['value ?? median', 'value ?? 0'],
      },
      {
        name: 'taking 0 for a missing value',
        explanation: '`||`, `!value` and `filter(Boolean)` treat 0 just as they treat null.',
        question: 'How can you ask for null, and for nothing else?',
        edit: [
          'quartiles(values.filter((value) => value !== null)); return values.map((value) => value ?? median);',
          'quartiles(values.filter((value) => value !== null)); return values.map((value) => value || median);',
          'quartiles(values.filter(Boolean)); return values.map((value) => value ?? median);',
          'quartiles(values.filter(Boolean)); return values.map((value) => value || median);',
        ],
      },
      {
        name: 'counting the holes in the median',
        explanation: 'in arithmetic null acts as 0, which pulls the median towards 0.',
        question: 'Do you take the nulls out before you look for the middle?',
        edit: ['quartiles(values.filter((value) => value !== null))', 'quartiles(values)'],
      },
      {
        name: 'dropping the holes',
        explanation: 'the column must keep its length, or it no longer lines up with the others.',
        question: 'Which list do you return: the known values, or all of them?',
        edit: ['values.map((value) => value ?? median)', 'values.filter((x) => x !== null)'],
      },
    ],
  }),

  exercise(skewness, {
    title: 'is the mean cube of the standard scores',
    inputs: [columnOf(NUMBERS, [1, 9])],
    examples: [[[0, 0, 3]], [[4, 4]], [[0.1, 0.1, 0.1]], [[0, 0.00001, 0.00005]]],
    // Room for working from the sums of x, x² and x³, which loses digits.
    tolerance: 1e-4,
    mistakes: [
      {
        name: 'squaring in place of cubing',
        explanation: 'a square forgets on which side of the mean a value lies.',
        question: 'Which power keeps the sign?',
        edit: ['** 3', '** 2'],
      },
      {
        name: 'dividing by n − 1 in the deviation',
        explanation: 'this course divides by n throughout.',
        question: 'How does `fitStandard` find the deviation?',
        edit: ['Math.sqrt(mean(', 'Math.sqrt(values.length / (values.length - 1) * mean('],
      },
      {
        name: 'dividing by the variance',
        explanation: 'the deviation is the square root of the variance.',
        question: 'Where do you take a square root?',
        edit: ['Math.sqrt(mean(', '(mean('],
      },
      {
        name: 'not cubing the deviation',
        explanation: 'the whole standard score is cubed, so that the unit of the column drops out.',
        question: 'Would your result change if every value were ten times as large?',
        edit: [
          '((value - centre) / deviation) ** 3',
          '(value - centre) ** 3 / deviation',
          '(value - centre) ** 3',
        ],
      },
      {
        name: 'adding up the cubes without dividing',
        explanation: 'the skewness is their mean.',
        question: 'What turns a total into a mean?',
        edit: ['return mean(', 'return values.length * mean('],
      },
      {
        name: 'not noticing that all values are equal',
        explanation: 'their deviation is 0, or a speck that rounding left, and you divide by it.',
        question: 'Can you find out from the values themselves, before any arithmetic?',
        edit: [
          'values.every((value) => value === values[0])',
          'false',
          'values.every((value) => value === mean(values))',
        ],
      },
    ],
  }),

  exercise(tameTail, {
    title: 'takes logarithms of a long tail, and of nothing else',
    uses: ['skewness'],
    inputs: [columnOf(NUMBERS, [1, 12]).filter(isClearCut)],
    // A long tail; one with a negative value; one to the left; skewness 0.97; skewness 1.05.
    examples: [[[0, 0, 1, 9]], [[-0.5, 0, 0, 9]], [[0, 9, 9, 9]], [[0, 1, 3, 10]], [[1, 2, 3, 9]]],
    mistakes: [
      {
        name: 'taking the logarithm of x itself',
        explanation: 'the logarithm of 0 is −Infinity, so 1 is added first.',
        question: 'What should a value of 0 become?',
        edit: ['Math.log(1 + value)', 'Math.log(value)', 'Math.log(value) + 1'],
      },
      {
        name: 'a logarithm to another base',
        explanation: 'the natural logarithm is the one that is asked for.',
        question: 'Which base does plain `Math.log` have?',
        edit: ['Math.log(', 'Math.log10(', 'Math.log2('],
      },
      {
        name: 'taking logarithms without a long tail to the right',
        explanation: 'a column stays as it is unless its skewness is above 1.',
        question: 'What does your test say to a skewness of 0.5, and to one of −2?',
        edit: [
          'skewness(values) > 1',
          'true',
          'skewness(values) > 0',
          'Math.abs(skewness(values)) > 1',
        ],
      },
      {
        name: 'taking logarithms of a column with negative values',
        explanation: 'one value below 0 is enough to leave the whole column alone.',
        question: 'Do you look at every value before you decide?',
        edit: ['values.every((value) => value >= 0)', 'true', 'values.some((value) => value >= 0)'],
      },
      {
        name: 'leaving a column alone because it has a 0',
        explanation: 'only values below 0 rule out the logarithm of 1 + x.',
        question: 'Is your test `> 0` or `>= 0`?',
        edit: ['value >= 0', 'value > 0'],
      },
    ],
  }),

  exercise(fitRobust, {
    title: 'has each column’s median, and the width of its middle half',
    inputs: [fc.oneof(points(TINY), points({ ...VARIED, value: NUMBERS[1] }))],
    examples: [[[[7], [7], [7], [7], [9]]], [[[0], [0.00001], [0.00003]]]],
    mistakes: [
      {
        name: 'another offset than the median',
        explanation: 'a typical value should end up at 0, whatever the wild ones do.',
        question: 'Which of the three quartiles is the middle one?',
        edit: [
          'boxes.map(({ median }) => median)',
          'boxes.map((_, j) => mean(column(points, j)))',
          'boxes.map(({ q1 }) => q1)',
        ],
      },
      {
        name: 'a scale of 0',
        explanation: 'the middle half of a column can be all one value, even when the rest is not.',
        question: 'What would `transform` divide by for 7, 7, 7, 7 and 9?',
        edit: [
          'boxes.map(({ q1, q3 }) => (q3 === q1 ? 1 : q3 - q1))',
          'boxes.map(({ q1, q3 }) => q3 - q1)',
          'boxes.map(({ q1, q3 }, j) => points.every((p) => p[j] === q1) ? 1 : q3 - q1)',
        ],
      },
      {
        name: 'never letting the scale fall below 1',
        explanation: 'only a spread of exactly 0 is replaced.',
        question: 'What is the scale of a column whose quartiles are 0.25 and 0.75?',
        edit: ['(q3 === q1 ? 1 : q3 - q1)', 'Math.max(1, q3 - q1)'],
      },
      {
        name: 'subtracting the quartiles the wrong way round',
        explanation: 'a negative scale turns the column upside down.',
        question: 'Which quartile is the larger?',
        edit: ['q3 - q1', 'q1 - q3'],
      },
    ],
  }),

  exercise(oneHot, {
    title: 'gives each category a column of its own',
    inputs: [withHoles(CATEGORIES, [1, 8])],
    examples: [[['web', 'app', 'web']], [['app', null]], [['app', 'Web', '9', '10']]],
    mistakes: [
      {
        name: 'columns in another order than that of `sort()`',
        explanation: 'its default order has digits first, then capitals, then small letters.',
        question: 'Do you sort the different strings, with no comparison of your own?',
        edit: [
          'const { classes } = encodeLabels(values.filter((value) => value !== null));',
          'const classes = [...new Set(values)].filter((value) => value !== null);',
          'const classes = [...new Set(values)].filter((value) => value !== null).sort((a, b) => a.localeCompare(b));',
        ],
      },
      {
        name: 'making a category of null',
        explanation: 'two rows are not alike just because both have a hole.',
        question: 'Do you take the nulls out before you list the categories?',
        edit: ['encodeLabels(values.filter((value) => value !== null))', 'encodeLabels(values)'],
      },
      {
        name: 'a column for each row',
        explanation: 'a category that occurs twice still gets one column.',
        question: 'Where do you drop the repeats?',
        edit: [
          'const { classes } = encodeLabels(values.filter((value) => value !== null));',
          'const classes = values.filter((value) => value !== null).sort();',
        ],
      },
      {
        name: 'dropping the rows with a null',
        explanation: 'each value needs a row, or the result no longer lines up with the table.',
        question: 'Which list do you make the rows from?',
        edit: [
          'return values.map((value) => classes',
          'return values.filter((value) => value !== null).map((value) => classes',
        ],
      },
    ],
  }),
];
