import { normal } from '../../datasets/draws';
import { seededRandom } from '../../src/grading/calls/random';
import { analyse } from '../../src/kmeans/cluster/analyse';
import { dataOf } from '../../src/kmeans/cluster/data';
import { referenceEngine } from '../../src/kmeans/cluster/engine';
import { parseSheet } from '../../src/table/parse';

/** CSV text with a row for each i below `count`. `bell` draws from the standard normal. */
export function csvOf(count, row, seed = 5) {
  const random = seededRandom(seed);
  const bell = () => normal(random, 0, 1);
  const rows = Array.from({ length: count }, (_, i) => row(i, bell, random));
  return [rows[0].map((_, j) => `x${j}`), ...rows].join('\n');
}

export const threeBlobs = (count) =>
  csvOf(count, (i, bell) => [bell() + 12 * (i % 3), bell() + 12 * (i % 3 === 1 ? 1 : 0)]);

export async function clusterText(text, options = {}, engine = referenceEngine) {
  const all = { scale: 'auto', ...options };
  const data = dataOf(parseSheet(text, 't.csv'), all);
  return (await analyse(data, all, engine)).result;
}
