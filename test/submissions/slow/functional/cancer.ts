import { assign, members } from './lloyd.js';
import { fitMinMax, transform } from './scaling.js';
import { draw, kMeans } from './seeding.js';
import { maxBy, range } from './warmup.js';

export const splitRows = (count, testCount, random) => {
  const test = draw(range(count), testCount, random);
  return { train: range(count).filter((i) => !test.includes(i)), test };
};

const commonest = (list) => maxBy(list, (x) => list.filter((y) => y === x).length);

export const nameClusters = (labels, truth, k) =>
  range(k).map((c) => commonest(members(truth, labels, c)));

export const predictHeldOut = (train, truth, test, k, random) => {
  const scale = (rows) => transform(rows, fitMinMax(train));
  const { centroids, labels } = kMeans(scale(train), k, random);
  const names = nameClusters(labels, truth, k);
  return assign(scale(test), centroids).map((c) => names[c]);
};
