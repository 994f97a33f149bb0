import { assign, squaredDistance, updateCentroids } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import type { Fit } from './engine';
import { sampleIndices } from './sample';

/** A group with more than this share of the rows is all but sure to be in a sample. */
const REMOTE_SHARE = 0.01;
const CANDIDATES = 40;

/**
 * Carries centroids that were found on a sample over to all the points. The sample may have missed a
 * small group far away, so the two closest clusters are merged to free a centroid for such a group,
 * for as long as that lowers the inertia.
 */
export function extendFit(points: readonly Point[], start: readonly Point[]): Fit {
  let centroids = start.map((centroid) => [...centroid]);
  for (let moves = 0; ; moves++) {
    const labels = assign(points, centroids);
    centroids = updateCentroids(points, labels, centroids);
    if (centroids.length < 2 || moves === centroids.length) return { centroids, labels };
    const merge = cheapestMerge(centroids, sizesOf(labels, centroids.length));
    const site = bestNewSite(points, { centroids, labels });
    if (site.gain <= merge.cost) return { centroids, labels };
    centroids = centroids.with(merge.kept, merge.centroid).with(merge.freed, [...site.point]);
  }
}

/** The centroids, and more of them up to k, each at the point that is then farthest from all. */
export function withMoreCentroids(
  points: readonly Point[],
  start: readonly Point[],
  k: number,
): Point[] {
  const centroids = [...start];
  const costs = assign(points, start).map((c, i) => squaredDistance(points[i], start[c]));
  while (centroids.length < k) {
    const farthest = points[costs.indexOf(costs.reduce((a, b) => Math.max(a, b)))];
    centroids.push(farthest);
    points.forEach((point, i) => (costs[i] = Math.min(costs[i], squaredDistance(point, farthest))));
  }
  return centroids;
}

export function sizesOf(labels: readonly number[], k: number): number[] {
  const sizes = Array.from({ length: k }, () => 0);
  for (const label of labels) sizes[label]++;
  return sizes;
}

/** The pair of clusters whose union adds the least inertia, by Ward's formula. */
function cheapestMerge(
  centroids: readonly Point[],
  sizes: readonly number[],
): { kept: number; freed: number; cost: number; centroid: number[] } {
  let best = { kept: 0, freed: 1, cost: Infinity };
  for (let a = 0; a < centroids.length; a++) {
    for (let b = 0; b < a; b++) {
      const weight = (sizes[a] * sizes[b]) / (sizes[a] + sizes[b] || 1);
      const cost = weight * squaredDistance(centroids[a], centroids[b]);
      if (cost < best.cost) best = { kept: a, freed: b, cost };
    }
  }
  const { kept, freed } = best;
  const pull = sizes[freed] / (sizes[kept] + sizes[freed] || 1);
  return { ...best, centroid: centroids[kept].map((x, j) => x + pull * (centroids[freed][j] - x)) };
}

/** Of the points farthest from their centroids, the one at which a centroid would save the most. */
function bestNewSite(points: readonly Point[], fit: Fit): { point: Point; gain: number } {
  const costs = new Float64Array(points.length);
  for (let i = 0; i < points.length; i++) {
    costs[i] = squaredDistance(points[i], fit.centroids[fit.labels[i]]);
  }
  const typical = sampleIndices(costs.length, 2000)
    .map((i) => costs[i])
    .sort((a, b) => b - a);
  const threshold = typical[Math.floor(typical.length * REMOTE_SHARE)];
  const remote: number[] = [];
  for (let i = 0; i < costs.length; i++) if (costs[i] > threshold) remote.push(i);
  remote.sort((a, b) => costs[b] - costs[a]);

  // The candidates lie at equal steps of cost, so a group gets its share of them however few it is.
  const step = remote.reduce((total, i) => total + costs[i], 0) / CANDIDATES;
  let best = { point: points[0], gain: 0 };
  let untilNext = 0;
  for (const candidate of remote) {
    untilNext -= costs[candidate];
    if (untilNext > 0) continue;
    untilNext = step;
    const point = points[candidate];
    let gain = 0;
    for (const i of remote) gain += Math.max(0, costs[i] - squaredDistance(points[i], point));
    if (gain > best.gain) best = { point, gain };
  }
  return best;
}
