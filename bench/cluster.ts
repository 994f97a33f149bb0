import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kmeans } from 'ml-kmeans';
import { upTo } from '../graders/shared/lists';
import { inertia } from '../solutions/inertia';
import { fitStandard, transform } from '../solutions/scaling';
import { seededRandom } from '../src/grading/calls/random';
import { KIT, preload, timeNode, type Row } from './measure';
import type { Setting } from './setting';

const [ROWS, COLUMNS, K, RESTARTS] = [100_000, 20, 6, 25];
const LONG = { rows: 1_000_000, columns: 10 };

/** Groups of unequal size and spread, in columns of unequal units. */
function tableOf(rows: number, columns: number, seed: number): number[][] {
  const random = seededRandom(seed);
  const centres = upTo(K).map(() => upTo(columns).map(() => 10 * random()));
  const noise = (): number => random() + random() + random() - 1.5;
  return upTo(rows).map(() => {
    const group = Math.floor(K * random() ** 1.5);
    return centres[group].map((x, j) =>
      Number(((x + (3 + group) * noise()) * 3 ** (j % 5)).toFixed(4)),
    );
  });
}

interface Run {
  ms: number;
  inertia: number;
  megabytes: number;
}

const PRINT_PEAK = preload("process.on('exit', () => console.log(process.resourceUsage().maxRSS))");

function clusterFile(scratch: string, table: number[][]): Run {
  const file = join(scratch, 'table.csv');
  writeFileSync(file, [table[0].map((_, j) => `x${j}`), ...table].join('\n'));
  const { ms, output } = timeNode(
    [...PRINT_PEAK, KIT, 'cluster', file, '--k', `${K}`, '--json'],
    scratch,
  );
  const [result, kilobytes] = output.split('\n');
  return {
    ms,
    inertia: (JSON.parse(result) as Run).inertia,
    megabytes: (Number(kilobytes) * 1024) / 1e6,
  };
}

/** Ours is the whole command, with its files and pictures. Theirs is the clustering alone. */
export async function benchCluster({ scratch, seed }: Setting): Promise<Row[]> {
  const [tenth, million] = [LONG.rows / 10, LONG.rows].map((rows) =>
    clusterFile(scratch, tableOf(rows, LONG.columns, seed)),
  );
  const table = tableOf(ROWS, COLUMNS, seed);
  const ours = clusterFile(scratch, table);

  const points = transform(table, fitStandard(table));
  const start = performance.now();
  const inertias = upTo(RESTARTS).map((run) => {
    const { clusters, centroids } = kmeans(points, K, { seed: run + 1 });
    return inertia(points, clusters, centroids);
  });
  const theirMs = performance.now() - start;

  const speed = theirMs / ours.ms;
  const [excess, growth] = [ours.inertia / Math.min(...inertias) - 1, million.ms / tenth.ms];
  const swelling = million.megabytes / tenth.megabytes;
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  return [
    {
      what: 'cluster 100,000 × 20, against 25 ml-kmeans runs',
      measured: `${speed.toFixed(1)} × as fast (${seconds(ours.ms)} and ${seconds(theirMs)} s)`,
      target: '≥ 5 ×',
      met: speed >= 5,
    },
    {
      what: 'its inertia, above their best',
      measured: `${(100 * excess).toFixed(2)}%`,
      target: '≤ 1%',
      met: excess <= 0.01,
    },
    {
      what: 'cluster 1,000,000 × 10, peak memory',
      measured: `${million.megabytes.toFixed(0)} MB`,
      target: '< 600 MB',
      met: million.megabytes < 600,
    },
    {
      what: 'the same, against a tenth of the rows',
      measured: `${growth.toFixed(1)} × the time, ${swelling.toFixed(1)} × the memory`,
      target: '≤ 12 ×',
      met: Math.max(growth, swelling) <= 12,
    },
  ];
}
