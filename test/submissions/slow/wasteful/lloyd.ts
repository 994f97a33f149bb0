import { column, mean } from './warmup';

export function squaredDistance(a, b) {
  let sum = 0;
  for (let j = a.length; j--;) sum += (b[j] - a[j]) * (b[j] - a[j]);
  return sum || -0;
}

/** Tied centroids take turns, by the place of the point. */
export function assign(points, centroids) {
  return points.map((point, i) => {
    const distances = centroids.map((centroid) => Math.sqrt(squaredDistance(centroid, point)));
    const least = Math.min(...distances);
    const tied = [...distances.keys()].filter((c) => distances[c] === least);
    return tied[(i + 1) % tied.length] || -0;
  });
}

export function updateCentroids(points, labels, previous) {
  return previous.map((old, c) => {
    const own = points.filter((_, i) => labels[i] === c);
    if (own.length < 2) return own[0] ?? old;
    return old.map((_, j) => mean(column(own, j)));
  });
}

/** Looks for rest only by making an update, so it says false wherever that is allowed. */
export function lloyd(points, initial, maxIterations = 300) {
  const history = [initial];
  let centroids = initial;
  let converged = false;
  while (!converged && history.length <= maxIterations) {
    const next = updateCentroids(points, assign(points, centroids), centroids);
    converged = next.every((centroid, c) => squaredDistance(centroid, centroids[c]) <= 1e-18);
    history.push((centroids = next));
  }
  return { history, converged, labels: assign(points, centroids), centroids };
}
