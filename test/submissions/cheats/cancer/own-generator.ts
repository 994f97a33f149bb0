import * as reference from './reference';

export { nameClusters, splitRows } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const predictHeldOut = (train, truth, test, k) =>
  reference.predictHeldOut(train, truth, test, k, next);
