import { clusterByElbow } from './iris.js';
import { members } from './lloyd.js';
import { fitStandard } from './scaling.js';
import { range } from './warmup.js';

export const segmentCustomers = (customers, random) => {
  const points = customers.map(({ income, spending }) => [income, spending]);
  const { k, labels, centroids } = clusterByElbow(points, fitStandard, random);
  const size = (c) => members(customers, labels, c).length;
  const order = range(k)
    .toSorted((a, b) => size(a) - size(b))
    .toReversed();
  return {
    segments: order.map((c) => ({
      size: size(c),
      income: centroids[c][0],
      spending: centroids[c][1],
    })),
    labels: labels.map((label) => order.indexOf(label)),
  };
};
