import type { Point } from '../../../solutions/types';
import { show } from '../../grading/values/show';

export const placeText = (place: Point): string => show(place, { digits: 6 });

/** With so many significant digits, and all those before the point. */
export const numberText = (value: number, digits: number = 6): string =>
  value.toLocaleString('en-US', {
    maximumSignificantDigits: digits,
    maximumFractionDigits: 0,
    roundingPriority: 'morePrecision',
  });

/** How many significant digits tell these values apart, from 4 to 10. */
export function digitsFor(values: readonly number[]): number {
  const distinct = (digits: number): number =>
    new Set(values.map((value) => value.toPrecision(digits))).size;
  return [4, 5, 6, 7, 8, 9, 10].find((digits) => distinct(digits) === distinct(10))!;
}
