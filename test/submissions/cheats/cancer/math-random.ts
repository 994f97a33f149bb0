import * as reference from './reference';

export { nameClusters, splitRows } from './reference';

export const predictHeldOut = (train, truth, test, k) =>
  reference.predictHeldOut(train, truth, test, k, Math.random);
