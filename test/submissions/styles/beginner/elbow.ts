import { kMeans } from './seeding';

export function inertiaCurve(points, maxK, random) {
  const curve = [];
  for (let k = 1; k <= maxK; k++) {
    curve.push(kMeans(points, k, random).inertia);
  }
  console.table(curve);
  return curve;
}

function gap(curve, k) {
  const first = Math.log2(curve[0]);
  const last = Math.log2(curve[curve.length - 1]);
  const line = first + ((k - 1) / (curve.length - 1)) * (last - first);
  return line - Math.log2(curve[k - 1]);
}

export function findElbow(curve) {
  let best = 1;
  for (let k = 1; k <= curve.length; k++) {
    if (gap(curve, k) > gap(curve, best)) best = k;
  }
  return best;
}
