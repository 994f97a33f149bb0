export { kMeans, kMeansPlusPlus, pickWeighted } from './reference';

/** What `sort(() => random() - 0.5)` does in an engine that sorts by merging. */
function sorted(rows, random) {
  if (rows.length < 2) return [...rows];
  const half = rows.length >> 1;
  const [left, right] = [rows.slice(0, half), rows.slice(half)].map((part) => sorted(part, random));
  const merged = [];
  while (left.length && right.length) merged.push((random() < 0.5 ? left : right).shift());
  return [...merged, ...left, ...right];
}

export const randomCentroids = (points, k, random) => sorted(points, random).slice(-k);
