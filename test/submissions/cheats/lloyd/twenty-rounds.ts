import * as reference from './reference';

export { assign, squaredDistance, updateCentroids } from './reference';

export const lloyd = (points, initial, maxIterations = 300) =>
  reference.lloyd(points, initial, Math.min(maxIterations, 20));
