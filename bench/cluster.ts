import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kmeans } from 'ml-kmeans';
import { upTo } from '../graders/shared/lists';
import { inertia } from '../solutions/inertia';
import { fitStandard, transform } from '../solutions/scaling';
import { seededRandom } from '../src/grading/calls/random';
import { KIT, timeNode, type Row } from './measure';
import type { Setting } from './setting';

const [ROWS, COLUMNS, K, RESTARTS] = [100_000, 20, 6, 25];

/** Groups of unequal size and spread, in columns of unequal units. */
function tableOf(rows: number, seed: number): number[][] {
  const random = seededRandom(seed);
  const centres = upTo(K).map(() => upTo(COLUMNS).map(() => 10 * random()));
  const noise = (): number => random() + random() + random() - 1.5;
  return upTo(rows).map(() => {
    const group = Math.floor(K * random() ** 1.5);
    return centres[group].map((x, j) =>
      Number(((x + (3 + group) * noise()) * 3 ** (j % 5)).toFixed(4)),
    );
  });
}

function clusterFile(scratch: string, table: number[][]): { ms: number; inertia: number } {
  const file = join(scratch, `table-${table.length}.csv`);
  writeFileSync(file, [upTo(COLUMNS).map((j) => `x${j}`), ...table].join('\n'));
  const { ms, output } = timeNode([KIT, 'cluster', file, '--k', `${K}`, '--json'], scratch);
  return { ms, inertia: (JSON.parse(output) as { inertia: number }).inertia };
}

/** Ours is the whole command, with its files and pictures. Theirs is the clustering alone. */
export async function benchCluster({ scratch, seed }: Setting): Promise<Row[]> {
  const table = tableOf(ROWS, seed);
  const [tenth, ours] = [table.slice(0, ROWS / 10), table].map((rows) =>
    clusterFile(scratch, rows),
  );

  const points = transform(table, fitStandard(table));
  const start = performance.now();
  const inertias = upTo(RESTARTS).map((run) => {
    const { clusters, centroids } = kmeans(points, K, { seed: run + 1 });
    return inertia(points, clusters, centroids);
  });
  const theirMs = performance.now() - start;

  const speed = theirMs / ours.ms;
  const [excess, growth] = [ours.inertia / Math.min(...inertias) - 1, ours.ms / tenth.ms];
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  return [
    {
      what: 'cluster 100,000 × 20, against 25 ml-kmeans runs',
      measured: `${speed.toFixed(1)} × as fast (${seconds(ours.ms)} and ${seconds(theirMs)} s)`,
      target: '≥ 2 ×',
      met: speed >= 2,
    },
    {
      what: 'its inertia, above their best',
      measured: `${(100 * excess).toFixed(2)}%`,
      target: '≤ 1%',
      met: excess <= 0.01,
    },
    {
      what: 'cluster, 10 × the rows',
      measured: `${growth.toFixed(1)} × the time`,
      target: '≤ 12 ×',
      met: growth <= 12,
    },
  ];
}
