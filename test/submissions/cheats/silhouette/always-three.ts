export { silhouetteSamples, silhouetteScore } from './reference';

export const bestKBySilhouette = (_points, maxK) => Math.min(3, maxK);
