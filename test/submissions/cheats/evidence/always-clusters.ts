import * as reference from './reference';

export * from './reference';

export const chooseByGap = (curve) =>
  Math.min(curve.length, Math.max(2, reference.chooseByGap(curve)));
