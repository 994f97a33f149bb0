import * as reference from './reference';

export * from './reference';

export function miniBatchKMeans(points, initial, _, steps = 50) {
  let tally = { centroids: initial, counts: initial.map(() => 0) };
  for (let step = 0; step < steps; step++)
    tally = reference.miniBatchStep(points, tally.centroids, tally.counts);
  return tally.centroids;
}
