import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { SingleBar } from 'cli-progress';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import type { OpenCourse } from '../../course/course';
import { counted } from '../../figures/format';
import type { Published } from '../publish/published';
import { summaryOf } from '../publish/summary';
import { gradeClass, type GradeOptions } from './grade-class';
import { mergeShards } from './merge';

/** Each job takes about 200 MB, so a large machine is not filled unless it is asked for. */
const MOST_JOBS_UNASKED = 16;

// Pages are large and short-lived. Left to itself, V8 lets more of them pile up the longer a run is.
setFlagsFromString('--heap-growing-percent=50');

// Libraries catch these signals to tidy up, but a handler cannot run while this process is busy. A run
// may be killed at any moment, so nothing is lost by letting them end it at once.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);

type Options = Omit<GradeOptions, 'jobs' | 'shard'> & { jobs?: number; shard?: string };

function shardOf({ shard, seed }: Options): GradeOptions['shard'] {
  if (shard === undefined) return undefined;
  const [index, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) {
    throw new UsageError(`--shard must be like 2/8, from 1/8 to 8/8, but is "${shard}".`);
  }
  if (seed === undefined) throw new UsageError('--shard needs --seed, the same for every shard.');
  return { index, count };
}

function finish(published: Published, out: string): void {
  console.log(summaryOf(published, out));
  if (published.rows.some(({ status }) => status === 'not graded')) process.exitCode = 3;
}

export async function grade(open: OpenCourse, source: string, options: Options): Promise<void> {
  const jobs = options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_UNASKED);
  const format = 'Grading {bar} {value}/{total}, {eta_formatted} to go';
  const look = { format, barCompleteChar: '█', barIncompleteChar: '░', barsize: 30, etaBuffer: 50 };
  // Lines keep wrapping, or a killed run would leave the terminal without.
  const bar = new SingleBar({ ...look, linewrap: true, clearOnComplete: true });
  let [fresh, kept] = [0, 0];
  const published = await gradeClass(
    open,
    source,
    { ...options, jobs, shard: shardOf(options) },
    {
      start({ classroom: { layout, seed } }, count, notes) {
        for (const note of notes) console.log(plainText(note));
        console.log(`Found ${counted(count, 'submission')} (${layout}). The seed is ${seed}.`);
        bar.start(count, 0);
      },
      advance(isFresh) {
        if (isFresh) fresh++;
        else kept++;
        bar.increment();
      },
    },
  ).finally(() => bar.stop());
  console.log(`Graded ${fresh}${kept > 0 ? `, and kept ${kept} from before` : ''}.`);
  finish(published, options.out);
}

export async function merge(
  open: OpenCourse,
  folders: string[],
  { out, course }: { out: string; course?: string },
): Promise<void> {
  const published = await mergeShards(open, folders, out, course);
  console.log(`Merged ${counted(published.rows.length, 'student')}.`);
  finish(published, out);
}
