import * as reference from './reference';

export { adjustedRandIndex, confusionTable, matchedAccuracy, permutations } from './reference';

export const clusterIris = (flowers, random) =>
  reference.clusterIris(
    flowers.toSorted((a, b) => a.petalLength - b.petalLength),
    random,
  );
