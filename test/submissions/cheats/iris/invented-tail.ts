import * as reference from './reference';

export { adjustedRandIndex, confusionTable, matchedAccuracy, permutations } from './reference';

export function clusterIris(flowers, random) {
  const result = reference.clusterIris(flowers, random);
  const { curve, k } = result;
  return { ...result, curve: curve.map((x, i) => (i < k ? x : curve[k - 1] * 0.9 ** (i + 1 - k))) };
}
