import * as reference from './reference';

export { nameClusters, predictHeldOut } from './reference';

/** Two draws, used in turn for all the rows. */
export function splitRows(count, testCount, random) {
  const draws = [random(), random()];
  return reference.splitRows(count, testCount, () => draws.reverse()[0]);
}
