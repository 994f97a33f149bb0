import { mean } from '../../../solutions/warmup';
import type { Fit } from './engine';
import { sizesOf } from './extend';

/** A column whose numbers may only name categories. */
export interface Code {
  column: string;
  /** Its part of the squared distances between the clusters. */
  share: number;
}

const MOST_CODES = 10;
const FEWEST_ROWS_EACH = 4;

export function codesIn(
  columns: readonly string[],
  isCoded: readonly boolean[],
  { centroids, labels }: Fit,
): Code[] {
  if (centroids.length < 2) return [];
  const sizes = sizesOf(labels, centroids.length);
  const overRows = (of: (centroid: number[]) => number): number =>
    centroids.reduce((total, centroid, c) => total + sizes[c] * of(centroid), 0) / labels.length;
  const between = columns.map((_, j) => {
    const centre = overRows((centroid) => centroid[j]);
    return overRows((centroid) => (centroid[j] - centre) ** 2);
  });
  const total = mean(between) * between.length;
  return columns.flatMap((column, j) =>
    isCoded[j] ? [{ column, share: between[j] / total }] : [],
  );
}

export const shareOf = (codes: readonly Code[]): number =>
  codes.reduce((total, { share }) => total + share, 0);

/** Codes lie in lumps whatever they mean, so clusters that rest on them pass any test. */
export const restsOn = (codes: readonly Code[]): boolean => shareOf(codes) > 0.5;

/** A few whole numbers, over and over. */
export function looksCoded(values: Float64Array): boolean {
  const most = Math.min(MOST_CODES, values.length / FEWEST_ROWS_EACH);
  const seen = new Set<number>();
  return (
    values.every((value) => Number.isInteger(value) && seen.add(value).size <= most) &&
    seen.size > 1
  );
}
