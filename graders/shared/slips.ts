import { NOT_A_NUMBER, type AnyFunction, type Diagnosis, type Mistake } from 'kmeans-kit';
import { upTo } from './lists';
import type { Table } from './tables';

// Mistakes that can happen in almost any function.

function mapNumbers(value: unknown, change: (x: number) => unknown): unknown {
  if (typeof value === 'number') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapNumbers(item, change));
  const fields = Object.entries(value as object);
  return Object.fromEntries(fields.map(([name, item]) => [name, mapNumbers(item, change)]));
}

/** `right`, with `change` made to every number in its result. */
export function eachNumber<Fn extends AnyFunction>(right: Fn, change: (x: number) => unknown): Fn {
  return ((...args: never[]) => mapNumbers(right(...args), change)) as Fn;
}

/**
 * To show all of these, the checks and probes need results that are small and not round. `onTheWay`
 * gives the ways to round something other than the whole result.
 */
export function roundingSlips<Fn extends AnyFunction>(
  right: Fn,
  onTheWay: (round: (x: number) => number) => Fn[] = () => [],
): Mistake<Fn>[] {
  const digits = [1, 2, 3, 4, 6];
  const roundings = [
    Math.round,
    Math.floor,
    Math.trunc,
    ...digits.map((n) => (x: number) => Number(x.toFixed(n))),
    ...digits.slice(0, -1).map((n) => (x: number) => Math.round(x * 10 ** n) / 10 ** n),
  ];
  return [
    {
      id: 'rounds-result',
      name: 'rounding the result',
      explanation: 'the digits that go missing matter, most of all when the numbers are small.',
      question: 'Does the task ask for any rounding?',
      implementations: roundings.flatMap((round) => [eachNumber(right, round), ...onTheWay(round)]),
    },
    {
      id: 'js-tofixed',
      name: 'returning what toFixed gives',
      explanation: 'that is text, not a number, and it has lost digits.',
      question: 'Does the task ask for any rounding?',
      implementations: digits.map((n) => eachNumber(right, (x) => x.toFixed(n))),
    },
  ];
}

/** For a function that adds things up in a loop. */
export function undefinedSlip<Fn extends AnyFunction>(right: Fn): Mistake<Fn> {
  return { ...NOT_A_NUMBER, implementations: [eachNumber(right, () => NaN)] };
}

/** The entries of a list that a loop visits. */
export type Visit = <T>(list: readonly T[]) => T[];

/** A loop over each `item` that starts late or ends early. `written` gives the ways to write it. */
export function loopSlips<Fn>(item: string, written: (visit: Visit) => Fn[]): Mistake<Fn>[] {
  return [
    {
      id: `skips-first-${item}`,
      name: `leaving out the first ${item}`,
      explanation: `the first ${item} is at index 0, not 1.`,
      question: 'At which index does your loop start?',
      implementations: written((list) => list.slice(1)),
    },
    {
      id: `skips-last-${item}`,
      name: `leaving out the last ${item}`,
      explanation: 'the loop ends one step early.',
      question: `With three ${item}s, which indices does your loop visit?`,
      implementations: written((list) => list.slice(0, -1)),
    },
  ];
}

/** As `loopSlips`, for the columns of a point, and with the belief that there are always two. */
export function columnSlips<Fn>(written: (visit: Visit) => Fn[]): Mistake<Fn>[] {
  return [
    ...loopSlips('column', written),
    {
      id: 'two-columns-only',
      name: 'assuming that a point has two columns',
      explanation: 'a point can have one number, or thirty.',
      question: 'What tells you how many columns there are?',
      implementations: [
        ...written((list) => [list[0], list[1]]),
        ...written((list) => list.slice(0, 2)),
      ],
    },
  ];
}

/** `row`, cut or padded to `width`. */
export const resized = (row: readonly number[], width: number, filler: number = NaN): number[] =>
  upTo(width).map((j) => row[j] ?? filler);

/** For a result with an entry for each column, of which the loop makes `width(points)`. */
export function widthSlips<Fn>(written: (width: (points: Table) => number) => Fn[]): Mistake<Fn>[] {
  return [
    {
      id: 'reads-past-last-column',
      name: 'going one step past the last column',
      explanation:
        'there is no value there, so the result gets an extra entry that makes no sense.',
      question: 'Does your loop over the columns test with < or with <=?',
      implementations: written(([first]) => first.length + 1),
    },
    {
      id: 'columns-by-point-count',
      name: 'counting the columns with the number of points',
      explanation: 'there are then too many entries or too few, unless the two happen to be equal.',
      question: 'What does `points.length` count, and what does `points[0].length` count?',
      implementations: written(({ length }) => length),
    },
  ];
}

export const REDUCE_WITHOUT_START: Diagnosis = {
  id: 'js-reduce-without-start',
  name: 'a `reduce` with no starting value',
  explanation: 'the first entry then becomes the starting total as it is, and skips the callback.',
  question: 'What is the second argument of `reduce` for?',
};

export const INDEX_AFTER_FILTER: Diagnosis = {
  id: 'js-index-after-filter',
  name: 'using an index into a cluster’s members on the whole list',
  explanation:
    'after a `filter` the indices start again from 0, so every cluster gets the first few points.',
  question: 'Which list does your index count along, and in which do you look it up?',
};

/** `items` as that slip sees them: the nth member of any cluster is item n. */
export function fromTheFront<T>(items: readonly T[], labels: readonly number[]): T[] {
  return labels.map((label, i) => items[labels.slice(0, i).filter((c) => c === label).length]);
}

export const INDEX_FOR_VALUE: Diagnosis = {
  id: 'js-index-for-value',
  name: 'calculating with the indices in place of the numbers',
  explanation: 'for…in gives the indices of an array. Its numbers come from for…of.',
  question: 'If you log each value that your loop takes, is it one from `points`?',
};

export const FINDS_NOTHING: Diagnosis = {
  id: 'js-finds-nothing',
  name: 'a search that never finds anything',
  explanation:
    'either nothing beats the value that it starts with, or `indexOf` gives −1. `Math.min` and `Math.max` give NaN for a list that is not spread out, and NaN is never found.',
  question: 'What do you see when you log the values, and the best of them?',
};

export const TOTAL_NEVER_GROWS: Diagnosis = {
  id: 'total-never-grows',
  name: 'a total that stays at 0',
  explanation:
    'the loop never runs, its sum is not kept, or it measures from a point to that same point.',
  question: 'If you log each term and the total inside your loop, what comes out?',
};

/** What `sort()` does to numbers when it is given no comparison. */
export const sortedAsText = (values: readonly number[]): number[] => values.toSorted();
