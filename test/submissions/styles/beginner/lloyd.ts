import type { LloydRun, Point } from './types';

export function squaredDistance(a: Point, b: Point): number {
  let total = 0;
  for (let j = 0; j < a.length; j++) {
    total = total + Math.pow(a[j] - b[j], 2);
  }
  return total;
}

export function assign(points: readonly Point[], centroids: readonly Point[]): number[] {
  const labels = [];
  for (let i = 0; i < points.length; i++) {
    let best = 0;
    for (let c = 0; c < centroids.length; c++) {
      if (squaredDistance(points[i], centroids[c]) < squaredDistance(points[i], centroids[best])) {
        best = c;
      }
    }
    labels.push(best);
  }
  return labels;
}

export function updateCentroids(points, labels, previous) {
  const result = structuredClone(previous);
  for (let c = 0; c < previous.length; c++) {
    for (let j = 0; j < previous[c].length; j++) {
      let total = 0;
      let count = 0;
      for (let i = 0; i < points.length; i++) {
        if (labels[i] === c) {
          total += points[i][j];
          count++;
        }
      }
      if (count > 0) result[c][j] = total / count;
    }
  }
  return result;
}

export function lloyd(points, initial, maxIterations = 300): LloydRun {
  let centroids = JSON.parse(JSON.stringify(initial));
  const history = [structuredClone(centroids)];
  let converged = false;
  for (let round = 0; round < maxIterations; round++) {
    const before = assign(points, centroids);
    centroids = updateCentroids(points, before, centroids);
    history.push(structuredClone(centroids));
    const after = assign(points, centroids);
    console.log('round', round, centroids);
    if (JSON.stringify(before) === JSON.stringify(after)) {
      converged = true;
      break;
    }
  }
  return { centroids, labels: assign(points, centroids), converged, history };
}
