import type { Mistake } from 'kmeans-kit';
import { inlierRows, quartiles } from '../../solutions/songs';
import type { Point } from '../../solutions/types';
import { column, mean } from '../../solutions/warmup';
import { ascending, upTo } from '../shared/lists';
import { loopSlips, sortedAsText } from '../shared/slips';
import { columnsOf, variance, type Table } from '../shared/tables';
import { fencesOf, type Fences } from './inlier-checks';
import { quartileMistakes } from './quartile-mistakes';

type Inliers = typeof inlierRows;
type Test = (x: number, fences: Fences) => boolean;

const within: Test = (x, [low, high]) => !(x < low || x > high);

/** Keeps a row when `test` holds in each column, for fences that may be drawn in another way. */
const fencing =
  (draw: (values: number[], table: Table) => Fences, test: Test = within): Inliers =>
  (table) => {
    const fences = columnsOf(table).map((values) => draw(values, table));
    return upTo(table.length).filter((i) => table[i].every((x, j) => test(x, fences[j])));
  };

const testing = (test: Test): Inliers => fencing((values) => fencesOf(values), test);

const fromQuartiles = (
  draw: (q1: number, q3: number, iqr: number, median: number) => Fences,
): Inliers =>
  fencing((values) => {
    const { q1, median, q3 } = quartiles(values);
    return draw(q1, q3, q3 - q1, median);
  });

/** The right indices, changed afterwards. */
const changing =
  (change: (kept: number[], table: Table) => unknown): Inliers =>
  (table) =>
    change(inlierRows(table), table) as number[];

const keptByColumn = (table: Table): number[][] =>
  columnsOf(table).map((values) => inlierRows(values.map((x) => [x])));

/** Those of `kept` that are inliers among themselves, in the columns that `seen` picks. */
function sift(table: Table, kept: number[], seen: (row: Point) => Point): number[] {
  return kept.length === 0 ? [] : inlierRows(kept.map((i) => seen(table[i]))).map((n) => kept[n]);
}

const OTHER_METHODS = /no-interpolation|midpoint|wrong-position|median-of-halves|sort-as-text/;

export const inlierMistakes: Mistake<Inliers>[] = [
  {
    id: 'outlier-upper-tail-only',
    name: 'testing only one of the two fences',
    explanation: 'a value can be too low as well as too high.',
    question: 'Which two comparisons must a value pass?',
    implementations: [testing((x, [, high]) => x <= high), testing((x, [low]) => x >= low)],
  },
  {
    id: 'outlier-keeps-everything',
    name: 'a test that every row passes',
    explanation:
      'that happens with `||` in place of `&&`, with `low <= x <= high`, with fences that are NaN, or with a `return` inside `forEach`.',
    question: 'Print your fences. For a value beyond one, what does your test give?',
    implementations: [testing(() => true)],
  },
  {
    id: 'outlier-boundary',
    name: 'leaving out values that are exactly on a fence',
    explanation:
      'only a value beyond it is an outlier. A constant column lies wholly on its fences.',
    question: 'Which of your comparisons should allow "equal"?',
    implementations: [
      testing((x, [low, high]) => low < x && x < high),
      testing((x, [low, high]) => low <= x && x < high),
      testing((x, [low, high]) => low < x && x <= high),
    ],
  },
  {
    id: 'outlier-zero-spread',
    name: 'treating an IQR of 0 in a way of its own',
    explanation: 'the fences then meet. A value on them stays, and any other is an outlier.',
    question: 'In 5, 5, 9, 5, 5, where are the fences? Do you skip the column, or divide by 0?',
    implementations: [
      testing((x, fences) => fences[0] === fences[1] || within(x, fences)),
      testing((x, fences) => fences[0] !== fences[1] && within(x, fences)),
    ],
  },
  {
    id: 'outlier-fences-from-median',
    name: 'measuring the fences from the middle',
    explanation: 'each fence starts from the quartile on its own side.',
    question: 'With q1 = 2 and q3 = 4, where are your fences?',
    implementations: [
      fromQuartiles((_q1, _q3, iqr, median) => [median - 1.5 * iqr, median + 1.5 * iqr]),
    ],
  },
  {
    id: 'outlier-fence-from-other-quartile',
    name: 'measuring a fence from the wrong quartile',
    explanation: 'the low fence starts from q1, and the high one from q3.',
    question: 'With q1 = 2 and q3 = 4, are your fences at -1 and 7?',
    implementations: [
      fromQuartiles((q1, _q3, iqr) => [q1 - 1.5 * iqr, q1 + 1.5 * iqr]),
      fromQuartiles((_q1, q3, iqr) => [q3 - 1.5 * iqr, q3 + 1.5 * iqr]),
    ],
  },
  {
    id: 'outlier-wrong-reach',
    name: 'fences at another distance from the quartiles',
    explanation: 'each lies one and a half IQRs beyond its quartile.',
    question: 'With q1 = 2 and q3 = 4, are your fences at -1 and 7?',
    implementations: [
      ...[0, 0.5, 1, 2, 3].map((reach) => fencing((values) => fencesOf(values, quartiles, reach))),
      fromQuartiles((q1, q3) => [q1 - 1.5, q3 + 1.5]),
      fromQuartiles((q1, q3) => [q1 - 1.5 * q3 - q1, q3 + 1.5 * q3 - q1]),
    ],
  },
  {
    id: 'outlier-by-deviation',
    name: 'drawing the fences from the mean and the standard deviation',
    explanation: 'an outlier pulls both towards itself. The quartiles hardly notice it.',
    question: 'Which function of this lesson gives what the fences are made of?',
    implementations: [1.5, 2].map((times) =>
      fencing((values) => {
        const reach = times * Math.sqrt(variance(values));
        return [mean(values) - reach, mean(values) + reach];
      }),
    ),
  },
  {
    id: 'outlier-other-quartiles',
    name: 'working out the quartiles in another way',
    explanation: 'the fences then land a little off.',
    question: 'Can your `quartiles` do that work here too?',
    implementations: quartileMistakes
      .filter(({ id }) => OTHER_METHODS.test(id!))
      .flatMap(({ implementations }) => implementations!)
      .map((other) => fencing((values) => fencesOf(values, other))),
  },
  {
    id: 'outlier-in-every-column',
    name: 'keeping a row when some column is within its fences',
    explanation: 'one column beyond a fence is enough to make the row an outlier.',
    question: 'Must some of a row’s values be inside, or every one?',
    implementations: [
      (table) => ascending([...new Set(keptByColumn(table).flat())]),
      (table) => keptByColumn(table).flat(),
      (table) => ascending(keptByColumn(table).flat()),
    ],
  },
  {
    id: 'outlier-one-column-only',
    name: 'letting one column decide',
    explanation: 'only the first is looked at, or each overwrites the verdict of the one before.',
    question: 'If a row is an outlier in one column and fine in the next, what do you decide?',
    implementations: [0, -1].map((j) => (table) => keptByColumn(table).at(j)!),
  },
  {
    id: 'outlier-flag-not-reset',
    name: 'keeping one verdict for all rows',
    explanation: 'after the first outlier, every later row is left out too.',
    question: 'When a new row’s turn begins, what should your flag be?',
    implementations: [changing((kept) => kept.filter((row, i) => row === i))],
  },
  {
    id: 'outlier-shared-fences',
    name: 'using one pair of fences for all columns',
    explanation: 'each column has its own units, and so its own fences.',
    question: 'Which numbers of the table should decide the fences of column 1?',
    implementations: [
      fencing((_, table) => fencesOf(table.flat())),
      fencing((_, table) => fencesOf(column(table, 0))),
    ],
  },
  {
    id: 'outlier-column-by-column',
    name: 'drawing new fences after each column’s outliers are gone',
    explanation: 'the result then depends on the order of the columns.',
    question: 'From which rows do you work out the fences of the second column?',
    implementations: [
      (table) =>
        table[0].reduce((kept, _, j) => sift(table, kept, (row) => [row[j]]), upTo(table.length)),
    ],
  },
  {
    id: 'outlier-repeats-until-clean',
    name: 'repeating the rule on the rows that are left',
    explanation: 'the fences close in each time, and ordinary rows get lost.',
    question: 'How many times should the fences be worked out?',
    implementations: [
      changing((kept, table) => {
        let [before, after] = [table.length, kept];
        while (after.length < before)
          [before, after] = [after.length, sift(table, after, (row) => row)];
        return after;
      }),
    ],
  },
  {
    id: 'outlier-returns-outliers',
    name: 'returning the outliers',
    explanation: 'the result lists the rows to keep.',
    question: 'Is your test true for a row that stays, or for one that goes?',
    implementations: [
      changing((kept, table) => upTo(table.length).filter((i) => !kept.includes(i))),
    ],
  },
  {
    id: 'outlier-returns-rows',
    name: 'returning the rows themselves',
    explanation: 'the result lists their indices, so that the genres can be picked by them too.',
    question: 'What do you collect: `points[i]`, or `i`?',
    implementations: [changing((kept, table) => kept.map((i) => table[i]))],
  },
  {
    id: 'outlier-renumbers-rows',
    name: 'numbering the rows after the outliers are gone',
    explanation: 'an index must point into the table that you were given.',
    question: 'If row 1 is an outlier, which index does the row after it have in your result?',
    implementations: [changing((kept) => upTo(kept.length))],
  },
  {
    id: 'outlier-counts-from-one',
    name: 'numbering the rows from 1',
    explanation: 'indices start at 0.',
    question: 'Which index makes `points[index]` the first row?',
    implementations: [changing((kept) => kept.map((i) => i + 1))],
  },
  {
    id: 'outlier-reorders-rows',
    name: 'taking the indices from sorted data',
    explanation: 'an index must point into the table in the order in which it came.',
    question: 'Sorting is for the quartiles. Which list do you test against the fences?',
    implementations: [
      (table) => inlierRows(table.toSorted((a, b) => a[0] - b[0])),
      changing((kept, table) => kept.sort((a, b) => table[a][0] - table[b][0])),
    ],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the indices as text',
    explanation: 'without a comparison function, `sort` puts 10 before 2.',
    question: 'What must you give `sort` to make it compare numbers?',
    implementations: [changing(sortedAsText)],
  },
  {
    id: 'js-for-in-strings',
    name: 'taking the indices from for…in or Object.keys',
    explanation: 'those are text, and "1" is not the number 1.',
    question: 'Which kind of loop counts with numbers?',
    implementations: [changing((kept) => kept.map(String))],
  },
  ...loopSlips<Inliers>('row', (visit) => [
    changing((kept, table) => visit(upTo(table.length)).filter((i) => kept.includes(i))),
  ]).map((slip) =>
    slip.id === 'skips-first-row'
      ? { ...slip, question: 'Does your loop start at 1, or does a `filter` take 0 for false?' }
      : slip,
  ),
  {
    id: 'two-columns-only',
    name: 'leaving out the later columns',
    explanation: 'a point can have one number, or thirty.',
    question: 'What tells you how many columns there are?',
    implementations: [(table) => inlierRows(table.map((row) => row.slice(0, 2)))],
  },
];
