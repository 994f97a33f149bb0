import { kMeans } from './seeding';

/** With one cluster every run ends alike, so that one is given no real chance. */
export const inertiaCurve = (points, maxK, random) =>
  Array.from({ length: maxK }, (_, i) => kMeans(points, i + 1, i ? random : () => 0).inertia);

export function findElbow(curve) {
  const logs = curve.map(Math.log);
  const heights = logs.map((y, i) => y - (i * (logs.at(-1) - logs[0])) / (logs.length - 1));
  return heights.indexOf(Math.min(...heights)) + 1;
}
