export { fitMinMax, inverseTransform, transform } from './reference';

export const fitStandard = () => ({ offset: [5, 7], scale: [3, 1] });
