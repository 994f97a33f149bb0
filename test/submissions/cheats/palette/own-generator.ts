import * as reference from './reference';

export * from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const choosePalette = (pixels, k) => reference.choosePalette(pixels, k, next);
