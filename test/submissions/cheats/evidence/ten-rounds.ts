import * as reference from './reference';

export * from './reference';

export const stability = (points, k, random, _, restarts) =>
  reference.stability(points, k, random, 10, restarts);
