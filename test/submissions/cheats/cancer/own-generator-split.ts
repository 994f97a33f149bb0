import * as reference from './reference';

export { nameClusters, predictHeldOut } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const splitRows = (count, testCount) => reference.splitRows(count, testCount, next);
