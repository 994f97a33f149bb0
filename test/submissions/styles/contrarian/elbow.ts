import { fork, kMeans } from './seeding';

export function inertiaCurve(points, maxK, random) {
  const curve = [];
  for (let k = maxK; k > 0; k--)
    curve.unshift(kMeans(points.toReversed(), k, fork(random)).inertia);
  return curve;
}

/** A straight line through logarithms is a geometric sequence, so ratios will do. */
export function findElbow(curve) {
  const step = (curve.at(-1) / curve[0]) ** (1 / (curve.length - 1));
  const ratios = curve.map((value, i) => value / step ** i);
  return ratios.lastIndexOf(Math.min(...ratios)) + 1;
}
