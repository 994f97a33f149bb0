/**
 * The middle value once the list is sorted, or the mean of the middle two.
 * The list holds at least one number. Do not change it.
 *
 * @example
 * median([9, 1, 2]);
 * // → 2
 */
export function median(values: readonly number[]): number {
  throw new Error('TODO');
}
