import { kMeans } from './seeding.js';
import { maxBy, range } from './warmup.js';

export const inertiaCurve = (points, maxK, random) =>
  range(maxK).map((i) => kMeans(points, i + 1, random).inertia);

const below = (logs) => (i) =>
  logs[0] + ((logs.at(-1) - logs[0]) * i) / (logs.length - 1) - logs[i];

export const findElbow = (curve) => 1 + maxBy(range(curve.length), below(curve.map(Math.log)));
