import * as reference from './reference';

export { kMeans, pickWeighted, randomCentroids } from './reference';

/** Every number is evenly spread, but after the second each is a quarter on from the last. */
export function kMeansPlusPlus(points, k, random) {
  let [last, draws] = [0, 0];
  return reference.kMeansPlusPlus(
    points,
    k,
    () => (last = draws++ < 2 ? random() : (last + 0.25) % 1),
  );
}
