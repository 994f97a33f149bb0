import { parse } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { SingleBar } from 'cli-progress';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import { pngOf } from '../../figures/png';
import { readSheet } from '../../table/file';
import { AmbiguousNumberError } from '../../table/numbers';
import { commandFor } from '../../terminal/command-line';
import { studentFolder } from '../../terminal/student-folder';
import { builtIn } from '../course';
import { analyse } from './analyse';
import { dataOf } from './data';
import { referenceEngine, type Engine } from './engine';
import { labelledCsv } from './labelled-csv';
import type { ClusterOptions } from './options';
import { printJson, printText } from './output';
import { picturesOf } from './plots';
import { saveAll } from './save';
import type { Progress } from './search';
import { StudentCodeError, studentEngine } from './student-engine';

interface Options extends ClusterOptions {
  decimal?: 'point' | 'comma';
  dir?: string;
  out?: string;
  json?: boolean;
}

/**
 * Room for the largest table, which the sandbox holds as text and as two copies of the points.
 * V8's own settings suit long work on one table.
 */
const SANDBOX = { heapMb: 3072, v8Flags: [] };
const QUIET_MS = 400;

// V8 would let the garbage of a long table grow to several times the table.
setFlagsFromString('--heap-growing-percent=20');

export async function cluster(file: string, options: Options): Promise<void> {
  const folder = options.dir === undefined ? undefined : studentFolder(builtIn, options.dir);
  try {
    const print = await withProgress((progress) =>
      withEngine(folder, (engine) => clusterFile(file, options, engine, progress)),
    );
    print();
  } catch (error) {
    if (error instanceof AmbiguousNumberError) {
      throw new UsageError(
        `${error.message} Or say which with --decimal point or --decimal comma.`,
      );
    }
    if (!(error instanceof StudentCodeError)) throw error;
    const check = commandFor(builtIn, folder!, 'check', 'lloyd', 'inertia', 'seeding');
    const advice = `Leave out --dir to use the reference, or find the fault with: ${check}`;
    console.error(plainText(`${error.message}\n${advice}`));
    process.exitCode = 1;
  }
}

/** Does the work, and gives back what prints the outcome once the progress bar is gone. */
async function clusterFile(
  file: string,
  options: Options,
  engine: Engine,
  progress: Progress,
): Promise<() => void> {
  const decimalMark = options.decimal && ({ point: '.', comma: ',' } as const)[options.decimal];
  const table = { ...readSheet(file), decimalMark };
  progress('reading the numbers', 0);
  const data = dataOf(table, options);
  const { result, view } = await analyse(data, options, engine, progress);

  progress('writing', 0.95);
  const { name } = parse(file);
  const pictures = Object.entries(picturesOf(data, result, view))
    .filter(([, plots]) => plots.length > 0)
    .map(async ([picture, plots]) => [picture, [await pngOf(plots)]] as const);
  const csv = [
    `${name}-clustered.${table.delimiter === '\t' ? 'tsv' : 'csv'}`,
    labelledCsv(table, data.used, result.labels),
  ] as const;
  const files = saveAll(
    options.out ?? `${name}-clusters`,
    [csv, ...(await Promise.all(pictures))],
    file,
  );
  return () => (options.json ? printJson : printText)(table, data, result, files, options);
}

async function withEngine<T>(
  folder: string | undefined,
  job: (engine: Engine) => Promise<T>,
): Promise<T> {
  if (!folder) return job(referenceEngine);
  const { withSandbox } = await import('../../sandbox/node/process-sandbox');
  const { nodeSubmission } = await import('../../sandbox/node/submission');
  const { readFolder } = await import('../../sandbox/node/read-folder');
  return withSandbox(
    (sandbox) => job(studentEngine(nodeSubmission(builtIn, readFolder(folder), sandbox))),
    SANDBOX,
  );
}

/** The bar appears only in a terminal, and only once the work has proved slow. */
async function withProgress<T>(job: (progress: Progress) => Promise<T>): Promise<T> {
  const format = '{bar} {percentage}%  {doing}';
  const look = { barCompleteChar: '█', barIncompleteChar: '░', barsize: 24, linewrap: true };
  const bar = new SingleBar({
    ...look,
    format,
    clearOnComplete: true,
    fps: 100,
    gracefulExit: false,
  });
  const shownFrom = performance.now() + QUIET_MS;
  try {
    return await job((doing, share) => {
      if (!process.stderr.isTTY || performance.now() < shownFrom) return;
      if (bar.isActive) bar.update(share, { doing });
      else bar.start(1, share, { doing });
    });
  } finally {
    bar.stop();
  }
}
