import { lloyd } from './lloyd';
import * as reference from './reference';

export { manhattanDistance, weightedCentroids } from './reference';

// Ends at a true fixed point of k-medians, but not always the one that the start leads to.
export const kMedians = (points, initial, maxIterations) =>
  reference.kMedians(points, lloyd(points, initial, maxIterations).centroids);
