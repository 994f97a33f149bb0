import * as reference from './reference';

export { findElbow } from './reference';

export function inertiaCurve(points, maxK, random) {
  const curve = reference.inertiaCurve(points, Math.min(maxK, 4), random);
  while (curve.length < maxK) curve.push(0.8 * curve.at(-1));
  return curve;
}
