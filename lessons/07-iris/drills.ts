import { show, type Drill } from 'kmeans-kit';
import { permutations } from '../../solutions/iris';
import { drill, right, sum, whole, wrong } from '../drill-parts';

const bestPairing = drill((random) => {
  const table = Array.from({ length: 3 }, () =>
    Array.from({ length: 3 }, () => whole(random, 0, 9)),
  );
  const pairings = permutations(3).map((order) => order.map((c, r) => table[r][c]));
  const [best] = pairings.sort((a, b) => sum(b) - sum(a));
  return {
    prompt: `The confusion table is \`${show(table)}\`, with a row for each cluster. How many points does matched accuracy count as right?`,
    options: [
      right(
        sum(best),
        `The best pairing takes ${best.join(' + ')}: one cell from each row, and no column twice.`,
      ),
      wrong(
        sum(table.map((row, r) => row[r])),
        'That pairs each cluster with the class of the same number, but cluster numbers are arbitrary.',
      ),
      wrong(
        sum(table.map((row) => Math.max(...row))),
        'That takes the largest cell of each row, and so lets two clusters share a class.',
      ),
    ],
  };
});

export const drills: Drill[] = [bestPairing];
