import { findElbow } from './elbow';
import { fitStandard, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';

/** Keeps the runs that made the curve, so only its tie-breaks draw more for a larger k. */
export function segmentCustomers(customers, random) {
  const points = customers.map(({ income, spending }) => [income, spending]);
  const scaler = fitStandard(points);
  const scaled = transform(points, scaler);
  const runs = Array.from({ length: 10 }, (_, i) => kMeans(scaled, i + 1, random));
  const { labels, centroids } = runs[findElbow(runs.map((run) => run.inertia)) - 1];
  const segments = inverseTransform(centroids, scaler)
    .map(([income, spending], c) => {
      const size = labels.filter((label) => label === c).length;
      return { income, spending, size, c, key: size + random() * random() };
    })
    .sort((a, b) => b.key - a.key);
  return { segments, labels: labels.map((label) => segments.findIndex(({ c }) => c === label)) };
}
