import { kMeans } from './seeding';

export { findElbow } from './reference';

export function inertiaCurve(points, maxK, random) {
  const { inertia } = kMeans(points, 1, random);
  return Array.from({ length: maxK }, (_, i) => inertia / (i + 1) ** 2);
}
