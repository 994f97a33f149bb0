import { findElbow, inertiaCurve } from './elbow';
import { fitStandard, transform } from './scaling';
import { kMeans } from './seeding';

function segmentOf(customers, labels, c) {
  let size = 0;
  let income = 0;
  let spending = 0;
  for (let i = 0; i < customers.length; i++) {
    if (labels[i] === c) {
      size++;
      income += customers[i].income;
      spending += customers[i].spending;
    }
  }
  return { size: size, income: income / size, spending: spending / size };
}

export function segmentCustomers(customers, random) {
  const points = [];
  for (const customer of customers) points.push([customer.income, customer.spending]);
  const scaled = transform(points, fitStandard(points));
  const k = findElbow(inertiaCurve(scaled, 10, random));
  const old = kMeans(scaled, k, random).labels;
  const segments = [];
  const labels = [];
  for (let size = customers.length; size > 0; size--) {
    for (let c = 0; c < k; c++) {
      if (segmentOf(customers, old, c).size === size) {
        for (let i = 0; i < old.length; i++) {
          if (old[i] === c) labels[i] = segments.length;
        }
        segments.push(segmentOf(customers, old, c));
      }
    }
  }
  console.log(JSON.stringify(segments, null, 2));
  return { segments, labels };
}
