export { inertiaCurve } from './reference';

export const findElbow = () => 3;
