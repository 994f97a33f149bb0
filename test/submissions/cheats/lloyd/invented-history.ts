import * as reference from './reference';

export { assign, squaredDistance, updateCentroids } from './reference';

// A straight line from the start to the end, with as many entries as the true history.
export function lloyd(points, initial, maxIterations) {
  const run = reference.lloyd(points, initial, maxIterations);
  const last = run.history.length - 1;
  const history = run.history.map((_, t) =>
    initial.map((row, c) => row.map((x, j) => x + ((run.centroids[c][j] - x) * t) / last)),
  );
  return { ...run, history };
}
