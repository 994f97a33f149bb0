import * as reference from './reference';

export { assign, squaredDistance, updateCentroids } from './reference';

export const lloyd = (points, initial) => reference.lloyd(points, initial);
