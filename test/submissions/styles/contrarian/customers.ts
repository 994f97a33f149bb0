import { findElbow } from './elbow';
import { fitStandard, inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';

/** Keeps the runs that made the curve, and breaks ties of size at random. */
export function segmentCustomers(customers, random) {
  const points = customers.map(({ income, spending }) => [spending, income]).reverse();
  const scaler = fitStandard(points);
  const runs = Array.from({ length: 10 }, (_, i) =>
    kMeans(transform(points, scaler), i + 1, random),
  );
  const { labels, centroids } = runs[findElbow(runs.map((run) => run.inertia)) - 1];
  const segments = inverseTransform(centroids, scaler).map(([spending, income], c) => ({
    spending,
    income,
    size: labels.filter((label) => label === c).length,
  }));
  const keys = new Map(segments.map((segment) => [segment, segment.size + random() / 2]));
  const sorted = segments.toSorted((a, b) => keys.get(b) - keys.get(a));
  return {
    labels: labels.map((c) => sorted.indexOf(segments[c]) || -0).reverse(),
    segments: sorted,
  };
}
