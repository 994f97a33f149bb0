import * as reference from './reference';

export { kMeans, pickWeighted, randomCentroids } from './reference';

export const kMeansPlusPlus = (points, k) => reference.kMeansPlusPlus(points, k, Math.random);
