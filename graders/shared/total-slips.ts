import type { Diagnosis, Mistake } from 'kmeans-kit';
import { sum } from './lists';

// Slips in keeping a total, wherever one is kept.

/** Each value, with all those before it added on. */
export const runningTotals = (values: readonly number[]): number[] =>
  values.map((_, i) => sum(values.slice(0, i + 1)));

/** `written` gives the function that adds up its terms with `total`. */
export function startSlip<Fn>(
  written: (total: (terms: readonly number[]) => number) => Fn,
): Mistake<Fn> {
  return {
    id: 'total-starts-wrong',
    name: 'a total that does not start at 0',
    explanation: 'whatever it starts with, such as 1 or the first term, is counted on top.',
    question: 'Before anything has been added, what should the total be?',
    implementations: [
      written((terms) => 1 + sum(terms)),
      written((terms) => terms[0] + sum(terms)),
    ],
  };
}

export const notReset = (item: string): Diagnosis => ({
  id: `total-not-reset-for-${item}`,
  name: `carrying a total or a count over from one ${item} to the next`,
  explanation: `the first ${item} is right, and each later one includes those before it.`,
  question: 'Inside which loop is it set to 0?',
});

export const returnsInLoop = (item: string): Diagnosis => ({
  id: `first-${item}-only`,
  name: `stopping after the first ${item}`,
  explanation: '`return` ends the whole function at once, even inside a loop.',
  question: 'Is your `return` inside the loop or after it?',
});
