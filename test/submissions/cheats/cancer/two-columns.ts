import * as reference from './reference';

export { nameClusters, splitRows } from './reference';

const cut = (rows) => rows.map((row) => row.slice(0, 2));

export const predictHeldOut = (train, truth, test, k, random) =>
  reference.predictHeldOut(cut(train), truth, cut(test), k, random);
