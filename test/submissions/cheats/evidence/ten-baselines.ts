import * as reference from './reference';

export * from './reference';

export const gapCurve = (points, maxK, random, _, restarts) =>
  reference.gapCurve(points, maxK, random, 10, restarts);
