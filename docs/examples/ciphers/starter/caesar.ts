/**
 * Moves each letter from a to z `key` places along the alphabet, which starts again after z.
 * Other characters stay as they are. `key` is any whole number, and may be negative.
 *
 * @example
 * shift('lazy dog', 2);
 * // → 'ncba fqi'
 */
export function shift(text: string, key: number): string {
  throw new Error('TODO');
}
