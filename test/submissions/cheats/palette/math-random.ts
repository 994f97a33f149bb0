import * as reference from './reference';

export * from './reference';

export const miniBatchKMeans = (points, initial, _, ...rest) =>
  reference.miniBatchKMeans(points, initial, Math.random, ...rest);
