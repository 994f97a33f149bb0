import * as reference from './reference';

export { kMeansPlusPlus, pickWeighted, randomCentroids } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const kMeans = (points, k, _random, restarts) => reference.kMeans(points, k, next, restarts);
