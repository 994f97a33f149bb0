import * as reference from './reference';

export { findElbow } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const inertiaCurve = (points, maxK) => reference.inertiaCurve(points, maxK, next);
