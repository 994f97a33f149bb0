import { findElbow, inertiaCurve } from './elbow';
import { inverseTransform, transform } from './scaling';
import { kMeans } from './seeding';
import type { Point, Random, Scaler } from './types';

export abstract class Pipeline<Row> {
  protected abstract features(row: Row): Point;

  constructor(
    private readonly fit: (points: readonly Point[]) => Scaler,
    private readonly maxK = 10,
  ) {}

  run(rows: readonly Row[], random: Random) {
    const points = rows.map((row) => this.features(row));
    const scaler = this.fit(points);
    const scaled = transform(points, scaler);
    const curve = inertiaCurve(scaled, this.maxK, random);
    const k = findElbow(curve);
    const { labels, centroids } = kMeans(scaled, k, random);
    return { curve, k, labels, centroids: inverseTransform(centroids, scaler), scaler };
  }
}
