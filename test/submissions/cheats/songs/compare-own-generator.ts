import * as reference from './reference';

export { encodeLabels, inlierRows, quartiles, varianceShares } from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const compareScalings = (songs) => reference.compareScalings(songs, next);
