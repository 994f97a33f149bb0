import * as reference from './reference';

export { silhouetteSamples, silhouetteScore } from './reference';

export const bestKBySilhouette = (points, maxK) =>
  reference.bestKBySilhouette(points, maxK, Math.random);
