import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { fileProblem, isFileError } from '../../common/file-error';
import { UsageError } from '../../common/usage-error';
import { OUTPUTS } from '../publish/outputs';
import type { Student } from '../student';
import { readRecord, runPath, type Run } from './records';

/** A killed run leaves its lock behind, and the next waits this long to be sure of that. */
const STALE_MS = 3000;

/** The last run in `out`, if any. Refuses a folder that holds other results, and changes nothing. */
export function earlierRun(out: string, students: readonly Student[]): Run | undefined {
  if (existsSync(out) && !statSync(out).isDirectory()) {
    throw new UsageError(`${out} is a file, but --out needs a folder.`);
  }
  const run = readRecord<Run>(runPath(out));
  const clash = Object.values(OUTPUTS).find((name) => existsSync(join(out, name)));
  if (!run && clash) {
    throw new UsageError(
      `${out} already holds ${clash}, which is not from \`grade\`. Choose another folder for --out.`,
    );
  }
  const ids = new Set(students.map(({ id }) => id));
  if (run && !run.classroom.students.some(({ id }) => ids.has(id))) {
    throw new UsageError(
      `${out} holds the grades of another class: none of its students is in this one. Choose another folder for --out.`,
    );
  }
  return run;
}

/** Runs `job` while no other run can write to `out`. */
export async function withFolder<T>(out: string, job: () => Promise<T>): Promise<T> {
  let release: (() => Promise<void>) | undefined;
  try {
    mkdirSync(join(out, 'records'), { recursive: true });
    release = await lock(out, {
      lockfilePath: join(out, 'records', 'lock'),
      stale: STALE_MS,
      retries: { retries: 25, factor: 1, minTimeout: 200 },
      // A laptop that slept has missed its updates. Every write is atomic, so the run can go on.
      onCompromised: () => (release = undefined),
    });
    return await job();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') {
      throw new UsageError(`Another run is writing to ${out}. Wait for it.`);
    }
    if (!isFileError(error)) throw error;
    throw new UsageError(`${fileProblem(error)} Mend that and run this again.`);
  } finally {
    await release?.();
  }
}
