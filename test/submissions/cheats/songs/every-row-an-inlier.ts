export { compareScalings, encodeLabels, quartiles, varianceShares } from './reference';

export const inlierRows = (points) => [...points.keys()];
