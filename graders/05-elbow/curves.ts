import { fc } from 'kmeans-kit';
import { between, listOf, type Range } from '../shared/arbitraries';

/** How far each value lies below the straight line from the first to the last. */
export function sagsOf(values: readonly number[]): number[] {
  const last = values.length - 1;
  return values.map((y, i) => values[0] + ((values[last] - values[0]) * i) / last - y);
}

export const logsOf = (curve: readonly number[]): number[] => curve.map((y) => Math.log(y));

/** The k of the first highest score, where entry i is for k = i + 1. */
export const winner = (scores: readonly number[]): number =>
  scores.indexOf(Math.max(...scores)) + 1;

/** In natural logarithms, so about 5%. The ends lie on the line, and so are rivals too. */
const CLEAR = 0.05;

export function hasClearElbow(curve: readonly number[]): boolean {
  const [first, second] = sagsOf(logsOf(curve)).sort((a, b) => b - a);
  return first - second > CLEAR;
}

/** Any values, which go up as well as down. */
export function bumpy(value: fc.Arbitrary<number>, length: Range): fc.Arbitrary<number[]> {
  return listOf(value, length).filter(hasClearElbow);
}

export function falling(
  value: fc.Arbitrary<number>,
  [minLength, maxLength]: Range,
): fc.Arbitrary<number[]> {
  return fc
    .uniqueArray(value, { minLength, maxLength, size: 'max' })
    .map((values) => values.toSorted((a, b) => b - a))
    .filter(hasClearElbow);
}

export const DIGITS = between([1, 9]);

/** One digit times a power of ten: spread evenly in logarithms, as real inertias are. */
export const magnitudes = (exponents: Range): fc.Arbitrary<number> =>
  fc.tuple(DIGITS, between(exponents)).map(([digit, exponent]) => Number(`${digit}e${exponent}`));
