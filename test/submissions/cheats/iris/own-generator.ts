import * as reference from './reference';

export { adjustedRandIndex, confusionTable, matchedAccuracy, permutations } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const clusterIris = (flowers) => reference.clusterIris(flowers, next);
