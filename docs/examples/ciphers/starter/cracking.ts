import { shift } from './caesar.ts';

/**
 * How often each letter from a to z stands in the text: 26 numbers.
 *
 * @example
 * letterCounts('a cab').slice(0, 4);
 * // → [2, 1, 1, 0]
 */
export function letterCounts(text: string): number[] {
  throw new Error('TODO');
}

/**
 * Shifts the text so that its commonest letter becomes e. Where letters tie, any of them will do.
 * The text holds at least one letter from a to z.
 *
 * @example
 * crack('uif usff');
 * // → 'the tree'
 */
export function crack(secret: string): string {
  throw new Error('TODO');
}
