import type { Mistake } from '../../src/grading';
import type { AnyFunction } from '../../src/grading/call';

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
  return {
    id: 'js-adds-undefined',
    name: 'calculating with something that is not there',
    explanation:
      'even ordinary inputs give NaN. Often a loop with `<=` reads one entry past the end, or a total was never set to 0.',
    question:
      'If you log each term and the total inside your loop, where is the first NaN or undefined?',
    implementations: [eachNumber(right, () => NaN)],
  };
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

/** What `sort()` does to numbers when it is given no comparison. */
export const sortedAsText = (values: readonly number[]): number[] => values.toSorted();

export const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);
