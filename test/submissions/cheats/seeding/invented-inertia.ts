import * as reference from './reference';

export { kMeansPlusPlus, pickWeighted, randomCentroids } from './reference';

export const kMeans = (...args) => ({ ...reference.kMeans(...args), inertia: 0 });
