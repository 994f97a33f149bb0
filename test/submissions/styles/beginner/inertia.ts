import { squaredDistance } from './lloyd';

export function clusterInertias(points, labels, centroids) {
  const result = [];
  for (let c = 0; c < centroids.length; c++) {
    result.push(0);
    for (let i = 0; i < points.length; i++) {
      if (labels[i] === c) result[c] += squaredDistance(points[i], centroids[c]);
    }
  }
  return result;
}

export function inertia(points, labels, centroids) {
  let total = 0;
  for (let c = 0; c < centroids.length; c++) {
    total += clusterInertias(points, labels, centroids)[c];
  }
  return total;
}

function middle(points) {
  const result = [];
  for (let j = 0; j < points[0].length; j++) {
    let total = 0;
    for (const point of points) total += point[j];
    result.push(total / points.length);
  }
  return result;
}

export function varianceExplained(points, labels, centroids) {
  let baseline = 0;
  for (const point of points) baseline += squaredDistance(point, middle(points));
  console.log('baseline: ' + baseline);
  return 1 - inertia(points, labels, centroids) / baseline;
}
