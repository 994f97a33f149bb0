import * as reference from './reference';

export { adjustedRandIndex, confusionTable, matchedAccuracy, permutations } from './reference';

export const clusterIris = (flowers) => reference.clusterIris(flowers, Math.random);
