import * as reference from './reference';

export * from './reference';

export const gapCurve = (points, maxK, _, ...rest) =>
  reference.gapCurve(points, maxK, Math.random, ...rest);
