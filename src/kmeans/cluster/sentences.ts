import { fitStandard, transform } from '../../../solutions/scaling';
import type { Point } from '../../../solutions/types';
import { alike } from './alike';
import type { Fit } from './engine';

/** How many deviations from the mean a centre must lie to be called high or low. */
const MARKED = 0.5;
const MOST_NAMED = 4;
const list = new Intl.ListFormat('en-GB');

/** What sets each cluster apart. `sample` is scaled like the fit, and `centres` are in the file's units. */
export function sentencesFor(
  columns: readonly string[],
  sample: readonly Point[],
  { centroids }: Fit,
  centres: readonly Point[],
): string[] {
  if (centroids.length === 1) return ['Cluster 0 is the whole table.'];
  const shown = columns.map((_, j) => alike(centres.map((centre) => centre[j])));
  return transform(centroids, fitStandard(sample)).map((scores, c) => {
    const marked = [...scores.keys()]
      .filter((j) => Math.abs(scores[j]) >= MARKED)
      .sort((a, b) => Math.abs(scores[b]) - Math.abs(scores[a]))
      .slice(0, MOST_NAMED);
    const sides = Map.groupBy(marked, (j) => (scores[j] > 0 ? 'high' : 'low'));
    const parts = [...sides].map(
      ([side, js]) => `${side} in ${list.format(js.map((j) => `${columns[j]} (${shown[j][c]})`))}`,
    );
    return `Cluster ${c} is ${parts.join(', and ') || 'near the middle in every column'}.`;
  });
}
