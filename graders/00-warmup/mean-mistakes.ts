import { examples, probe, type Mistake } from 'kmeans-kit';
import { mean } from '../../solutions/warmup';
import { TINY, VARIED } from '../shared/arbitraries';
import { ascending, median, sum, upTo } from '../shared/lists';
import { loopSlips, roundingSlips } from '../shared/slips';
import { startSlip } from '../shared/total-slips';
import { lists, meanTraps, student } from './checks';

type Mean = typeof mean;

/** Works out the total in its own way, and divides rightly. */
const totalling =
  (total: (values: readonly number[]) => number): Mean =>
  (values) =>
    total(values) / values.length;

/** Adds up rightly, and divides by something else. */
const dividingBy =
  (divisor: (n: number) => number): Mean =>
  (values) =>
    sum(values) / divisor(values.length);

export const meanProbes = [
  probe({
    given: [lists(6, { ...TINY, rows: [2, 5] }), lists(6, VARIED), examples([4, 0, 8], [2, 2, 8])],
    call: student.mean,
  }),
  probe({ given: [meanTraps], call: student.mean }),
];

export const meanMistakes: Mistake<Mean>[] = [
  {
    id: 'returns-nothing',
    name: 'a function that hands nothing back',
    explanation: 'only `return` gives the caller a value. `console.log` just prints it.',
    question: 'Is there a `return` in `mean` itself, with the answer on the same line?',
    implementations: [() => undefined as never],
  },
  {
    id: 'mean-of-undefined',
    name: 'arithmetic with something that is not a number',
    explanation:
      'NaN means "not a number". It often starts as `undefined`: a total with no first value, an index past the end of the list, or a misspelt `length`.',
    question: 'Print your total and your divisor with console.log. Which of them goes wrong?',
    implementations: [() => NaN],
  },
  {
    id: 'mean-typed-in',
    name: 'returning the answer of the example',
    explanation: 'the function must work out the mean of whatever list it is given.',
    question: 'How did you get 4 from 1, 2 and 9? Can you do the same with `values`?',
    implementations: [() => 4],
  },
  {
    id: 'mean-not-divided',
    name: 'returning the total',
    explanation: 'the adding is right, and one step is left.',
    question: 'What turns a total into a mean?',
    implementations: [sum],
  },
  {
    id: 'mean-count-off-by-one',
    name: 'dividing by one too few or one too many',
    explanation: 'the last index of a list is one less than its length.',
    question: 'For [1, 2, 9], which number do you divide by?',
    implementations: [dividingBy((n) => n - 1), dividingBy((n) => n + 1)],
  },
  {
    id: 'mean-fixed-count',
    name: 'always dividing by the same number',
    explanation: 'a list can have any length.',
    question: 'How can you ask a list how many numbers it holds?',
    implementations: [
      dividingBy(() => 2),
      dividingBy(() => 3),
      ([a, b, c]) => (a + b + c) / 3,
      ([a, b]) => (a + b) / 2,
    ],
  },
  {
    id: 'mean-upside-down',
    name: 'dividing the wrong way round',
    explanation: 'it is the total that gets shared out.',
    question: 'Which belongs before the `/`: the total, or the count?',
    implementations: [(values) => values.length / sum(values)],
  },
  ...loopSlips<Mean>('number', (visit) => [
    totalling((values) => sum(visit(values))),
    (values) => mean(visit(values)),
  ]),
  startSlip(totalling),
  {
    id: 'mean-overwrites-total',
    name: 'keeping only the last number',
    explanation: 'each number replaces the total, or the total goes back to 0 inside the loop.',
    question: 'What is the difference between `=` and `+=`? And where is your total set to 0?',
    implementations: [totalling((values) => values.at(-1)!)],
  },
  {
    id: 'mean-returns-in-loop',
    name: 'stopping after the first number',
    explanation: '`return` ends the whole function at once, even inside a loop.',
    question: 'Is your `return` before the loop’s closing brace, or after it?',
    implementations: [totalling(([first]) => first), ([first]) => first],
  },
  {
    id: 'mean-divides-in-loop',
    name: 'dividing inside the loop',
    explanation: 'the early numbers then get divided again and again.',
    question: 'How many times should the total be divided?',
    implementations: [
      (values) => values.reduce((total, x) => (total + x) / values.length, 0),
      (values) => values.reduce((total, x) => (total + x) / values.length),
      (values) => values.reduce((total, x) => (total + x) / 2),
    ],
  },
  {
    id: 'mean-adds-indices',
    name: 'adding the indices',
    explanation: 'an index says where a number is in the list, not what it is.',
    question: 'If `i` is an index, how do you get the number that is there?',
    implementations: [totalling(({ length }) => sum(upTo(length)))],
  },
  {
    id: 'js-for-in-strings',
    name: 'looping with for…in',
    explanation: 'it gives the indices as text: "0", "1", "2". The numbers come from for…of.',
    question: 'Print each thing that you add. Is it what you expected?',
    implementations: [totalling(({ length }) => Number(upTo(length).join('')))],
  },
  {
    id: 'mean-middle',
    name: 'taking the middle in place of the mean',
    explanation: 'the middle number, or halfway between the ends, leaves most numbers out.',
    question: 'The mean of 1, 2 and 9 is 4. How do all three numbers go into that?',
    implementations: [
      median,
      (values) => ascending(values)[values.length >> 1],
      (values) => values[values.length >> 1],
      (values) => (Math.min(...values) + Math.max(...values)) / 2,
      (values) => (values[0] + values.at(-1)!) / 2,
    ],
  },
  {
    id: 'mean-drops-values',
    name: 'leaving out zeros, negative numbers or repeats',
    explanation: 'every entry of the list counts.',
    question: 'Does anything in your code choose which numbers to add or count?',
    implementations: [
      (values) => mean(values.filter(Boolean)),
      (values) => mean(values.filter((x) => x > 0)),
      (values) => mean([...new Set(values)]),
    ],
  },
  {
    id: 'mean-drops-signs',
    name: 'dropping the minus signs',
    explanation: 'a negative number makes the total smaller, and a mean can be negative.',
    question: 'What is the mean of -1 and -5?',
    implementations: [(values) => mean(values.map(Math.abs)), (values) => Math.abs(mean(values))],
  },
  ...roundingSlips(mean),
];
