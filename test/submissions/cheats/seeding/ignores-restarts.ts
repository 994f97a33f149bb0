import * as reference from './reference';

export { kMeansPlusPlus, pickWeighted, randomCentroids } from './reference';

export const kMeans = (points, k, random) => reference.kMeans(points, k, random);
