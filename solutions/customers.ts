import { findElbow, inertiaCurve } from './elbow';
import { fitStandard, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';
import type { Customer, Random, Segment } from './types';

/** Groups customers by income and spending, with the largest group first. */
export function segmentCustomers(
  customers: readonly Customer[],
  random: Random,
): { segments: Segment[]; labels: number[] } {
  const points = customers.map(({ income, spending }) => [income, spending]);
  const scaler = fitStandard(points);
  const scaled = transform(points, scaler);
  const k = findElbow(inertiaCurve(scaled, 10, random));
  const { labels, centroids } = kMeans(scaled, k, random);

  const unsorted = inverseTransform(centroids, scaler).map(([income, spending], c) => {
    const size = labels.filter((label) => label === c).length;
    return { size, income, spending };
  });
  const segments = unsorted.toSorted((a, b) => b.size - a.size);
  // Sorting moved the segments, so each label has to follow its segment to the new place.
  return { segments, labels: labels.map((label) => segments.indexOf(unsorted[label])) };
}
