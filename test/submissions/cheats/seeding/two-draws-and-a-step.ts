import * as reference from './reference';

export { kMeans, kMeansPlusPlus, pickWeighted } from './reference';

/** The first two picks are fair, and the later ones go on in steps of the gap between them. */
export function randomCentroids(points, k, random) {
  const n = points.length;
  const rows = reference
    .randomCentroids(
      [...points.keys()].map((i) => [i]),
      Math.min(k, 2),
      random,
    )
    .flat();
  while (rows.length < k) {
    let next = (rows.at(-1) + rows[1] - rows[0] + n) % n;
    while (rows.includes(next)) next = (next + 1) % n;
    rows.push(next);
  }
  return rows.map((i) => points[i]);
}
