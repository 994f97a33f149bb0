import { assign } from './lloyd';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';

/** Random sort keys. Both lists come out from the largest index down. */
export function splitRows(count, testCount, random) {
  const keys = Array.from({ length: count }, () => random());
  const test = [...keys.keys()].sort((a, b) => keys[b] - keys[a]);
  const train = test.splice(0, count - testCount);
  return { test: test.sort((a, b) => b - a), train: train.sort((a, b) => b - a) };
}

/** Tied classes take turns, by the number of the cluster. */
export function nameClusters(labels, truth, k) {
  return Array.from({ length: k }, (_, c) => {
    const votes = new Map();
    labels.forEach((label, i) => {
      if (label === c) votes.set(truth[i], (votes.get(truth[i]) ?? 0) + 1);
    });
    const most = Math.max(...votes.values());
    const tied = [...votes.keys()].filter((kind) => votes.get(kind) === most);
    return tied[(c + 1) % tied.length] || -0;
  });
}

export function predictHeldOut(train, truth, test, k, random) {
  if (new Set(truth).size === 1) return test.map(() => truth[0]);
  const all = transform([...test, ...train], fitMinMax(train));
  const { centroids } = kMeans(all.slice(test.length).reverse(), k, random);
  const labels = assign(all, centroids);
  const names = nameClusters(labels.splice(test.length), truth, k);
  return labels.map((label) => names[label]);
}
