import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` is most likely a slip for, if any is near enough. */
export function didYouMean(typed: string, candidates: readonly string[]): string | undefined {
  const gap = (candidate: string): number => distance(typed.toLowerCase(), candidate.toLowerCase());
  const [nearest] = candidates.toSorted((a, b) => gap(a) - gap(b));
  return nearest !== undefined && gap(nearest) <= Math.max(2, typed.length / 3)
    ? nearest
    : undefined;
}
