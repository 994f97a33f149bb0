import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { KIT_FOLDER } from '../../common/kit';
import { writeWhole } from '../../common/new-file';
import { UsageError } from '../../common/usage-error';

/** The version of the progress file, and with it of the student folder. */
const FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A damaged part is forgotten, and the others are kept. */
function part<Value>(
  value: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  const entries: v.GenericSchema<unknown, Record<string, Value>> = v.record(v.string(), value);
  return v.fallback(entries, () => Object.create(null));
}

const schema = v.object({
  /** By `lesson/function`: how many hints were shown. */
  hints: part(count),
  /** By `lesson/question`: the option that was last chosen. */
  answers: part(count),
  /** By lesson: its last verdict, which holds while the files that it `uses` hash to `key`. */
  verdicts: part(
    v.object({
      key: v.string(),
      uses: v.array(v.string()),
      standing: v.object({
        score: v.number(),
        maxScore: v.number(),
        started: v.boolean(),
        finished: v.boolean(),
        focus: v.optional(v.string()),
        obstacle: v.optional(v.string()),
      }),
    }),
  ),
  /** The student moved on from the warm-up without finishing it. */
  skippedWarmUp: v.fallback(v.boolean(), false),
});

export type Progress = v.InferOutput<typeof schema>;

const pathIn = (folder: string): string => join(folder, KIT_FOLDER, 'progress.json');

function stored(folder: string): { formatVersion?: unknown } {
  try {
    return { ...JSON.parse(readFileSync(pathIn(folder), 'utf8').trim()) };
  } catch {
    return {};
  }
}

const isNewer = (folder: string): boolean => Number(stored(folder).formatVersion) > FORMAT;

export function refuseNewerFolder(folder: string): void {
  if (isNewer(folder)) {
    throw new UsageError(`A newer kmeans-kit wrote ${pathIn(folder)}. Update the kit to go on.`);
  }
}

/** Whether the kit has been at home in this folder. Plain grading leaves no trace in any other. */
export const keepsProgress = (folder: string): boolean => existsSync(join(folder, KIT_FOLDER));

export function readProgress(folder: string): Progress {
  refuseNewerFolder(folder);
  return v.parse(schema, stored(folder));
}

/** Reads the file afresh, because the kit may be running in another terminal too. */
export function updateProgress(folder: string, change: (progress: Progress) => void): void {
  if (isNewer(folder)) return;
  const progress = readProgress(folder);
  change(progress);
  const text = `${JSON.stringify({ formatVersion: FORMAT, ...progress }, null, 2)}\n`;
  try {
    writeWhole(pathIn(folder), text);
  } catch {
    // Progress is a convenience: a read-only folder must still be graded.
  }
}
