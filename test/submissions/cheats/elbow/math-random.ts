import * as reference from './reference';

export { findElbow } from './reference';

export const inertiaCurve = (points, maxK) => reference.inertiaCurve(points, maxK, Math.random);
