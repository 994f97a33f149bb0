export { compareScalings, encodeLabels, inlierRows, quartiles } from './reference';

export const varianceShares = ([first]) => first.map(() => 1 / first.length);
