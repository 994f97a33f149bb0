import {
  describeCalls,
  examples,
  exercise,
  fc,
  isClose,
  probe,
  show,
  type Judgement,
} from 'kmeans-kit';
import {
  describeClusters,
  prepareTable,
  type Cell,
  type Profile,
  type Row,
} from '../../solutions/messy';
import { between, listOf } from '../shared/arbitraries';
import { each, equals } from '../shared/judges';
import { membersOf } from '../shared/lists';
import { tables } from './inputs';

const student = describeCalls({ describeClusters });

/** Labels in no order, and with no cluster empty. */
const labelled = fc
  .tuple(tables, listOf(between([0, 11]), 14), between([1, 4]))
  .map(([rows, slots, most]): [Row[], number[], number] => {
    const drawn = rows.map((_, i) => slots[i] % most);
    const used = [...new Set(drawn)].sort((a, b) => a - b);
    return [rows, drawn.map((label) => used.indexOf(label)), used.length];
  });

const UNTIED: Parameters<typeof describeClusters>[] = [
  [[[1], [2], [9], [50]], [1, 1, 1, 0], 2],
  [[['app'], ['web'], ['web'], ['shop']], [0, 0, 0, 0], 1],
  [[[null], [0], [null], [3], [null]], [0, 0, 0, 0, 1], 2],
  [[[null], [null], ['app']], [0, 0, 0], 1],
  [
    [
      [0.125, 'web'],
      [7, 'app'],
      [8, 'app'],
    ],
    [1, 0, 0],
    2,
  ],
];

/** `right` is the solution's answer: another is as good if it rounds otherwise, or ties. */
function isTypical(text: string, right: string, cells: readonly Cell[]): boolean {
  if (cells.some((cell) => typeof cell === 'number')) {
    return text.trim() !== '' && isClose(Number(text), Number(right));
  }
  const votes = (name: string): number => cells.filter((cell) => cell === name).length;
  return text === right || (votes(text) > 0 && votes(text) === votes(right));
}

function judgeProfiles(
  result: Profile[],
  rows: readonly Row[],
  labels: readonly number[],
  k: number,
): Judgement {
  if (result.length !== k) return { message: 'Each cluster needs one profile.' };
  const members = membersOf(rows, labels, k);
  const right = describeClusters(rows, labels, k);
  return each(result, ({ size, typical }, c) => {
    const wrongSize = equals(size, right[c].size, `result[${c}].size`);
    if (wrongSize) return { message: wrongSize.message };
    if (typical.length !== rows[0].length) {
      return { message: `result[${c}].typical needs one string for each column.` };
    }
    return each(right[c].typical, (text, j) => {
      const cells = members[c].map((row) => row[j]);
      const message = `result[${c}].typical[${j}] is ${show(typical[j])}, but should be ${show(text)}.`;
      return isTypical(typical[j], text, cells) ? undefined : { message };
    });
  });
}

export const tableExercises = [
  exercise(prepareTable, {
    title: 'fills, tames and scales the numbers, and spreads out the categories',
    points: 4,
    uses: ['fillMissing', 'tameTail', 'fitRobust', 'oneHot'],
    inputs: [tables],
    examples: [
      [[[1], [2], [null], [3], [90]]],
      [
        [
          [null, 1],
          ['web', null],
          ['app', 4],
        ],
      ],
      // The tail is long only once the holes are filled.
      [[[0], [1], [2], [6], [null], [null]]],
    ],
    mistakes: [
      {
        name: 'leaving the tails long',
        explanation: 'scaling keeps a column’s shape, so the few huge values would still decide.',
        question: 'What comes between filling and scaling?',
        edit: ['tameTail(fillMissing(', '(fillMissing('],
      },
      {
        name: 'leaving the numbers unscaled',
        explanation: 'the column with the largest unit would decide the clusters.',
        question: 'Do you return what `transform` gives?',
        edit: ['transform(points, fitRobust(points))', 'points'],
      },
      {
        name: 'fitting the scaler before the logarithm',
        explanation: 'a scaler belongs to the very numbers that it is applied to.',
        question: 'Which values does `fitRobust` get?',
        edit: ['fitRobust(points))', 'fitRobust(fillMissing(cells).map((x) => [x])))'],
      },
      {
        name: 'telling a column’s kind from its first cell',
        explanation: 'that cell may be null.',
        question: 'How can you ask whether any cell of the column is a string?',
        edit: [
          'if (isCategories(cells))',
          "if (typeof cells[0] === 'string')",
          "if (typeof cells[0] !== 'number')",
        ],
      },
      {
        name: 'scaling the one-hot columns',
        explanation: 'they stay at 0 and 1, so that any two categories are equally far apart.',
        question: 'Do you scale each column of numbers alone, or the whole result?',
        edit: [
          'return oneHot(cells);',
          'return transform(oneHot(cells), fitRobust(oneHot(cells)));',
        ],
      },
      {
        name: 'giving each category a code number',
        explanation:
          'k-means would take the codes for amounts, with one category between two others.',
        question: 'Which of your functions gives each category a column?',
        edit: ['return oneHot(cells);', 'return encodeLabels(cells).codes.map((code) => [code]);'],
      },
    ],
  }),

  exercise(describeClusters, {
    title: 'gives each cluster’s size, medians and commonest categories',
    points: 4,
    inputs: labelled,
    examples: UNTIED,
    judge: judgeProfiles,
    // Which of two tied categories is named is a matter of style, so the probe has no ties.
    probes: [
      probe({
        given: [examples(...UNTIED)],
        call: (args) => student.describeClusters(...args),
      }),
    ],
    mistakes: [
      {
        name: 'taking the mean',
        explanation: 'in a long tail, the mean is more than most of the cluster’s rows have.',
        question: 'What is typical of 1, 2 and 900?',
        edit: ['quartiles(known as number[]).median', 'mean(known)'],
      },
      {
        name: 'rounding the median',
        explanation: 'whoever prints the profile knows best how many digits it needs.',
        question: 'What does `String(0.125)` give?',
        edit: [
          'String(quartiles(known as number[]).median)',
          'String(Math.round(quartiles(known).median))',
          'quartiles(known).median.toFixed(1)',
          'quartiles(known).median.toFixed(2)',
        ],
      },
      {
        name: 'counting the missing cells',
        explanation: 'a null says nothing about what is typical.',
        question: 'Do you take the nulls out before you sort or count?',
        edit: [
          'const known = cells.filter((cell) => cell !== null);',
          'const known = cells.every((cell) => cell === null) ? [] : cells;',
        ],
      },
      {
        name: 'taking 0 for a missing value',
        explanation: '`filter(Boolean)` and `if (cell)` drop 0 along with null.',
        question: 'How can you ask for null, and for nothing else?',
        edit: ['cells.filter((cell) => cell !== null)', 'cells.filter(Boolean)'],
      },
      {
        name: 'describing the whole table',
        explanation: 'each profile is made from its own cluster’s rows.',
        question: 'Which rows do you take the column from?',
        edit: ['members.map((row) => row[j])', 'rows.map((row) => row[j])'],
      },
      {
        name: 'naming the first category that comes',
        explanation: 'the typical one is the commonest.',
        question: 'Where do you count how often each category occurs?',
        edit: ['return commonest;', 'return known[0];'],
      },
    ],
  }),
];
