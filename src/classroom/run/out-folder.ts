import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { fileProblem, isFileError } from '../../common/file-error';
import { UsageError } from '../../common/usage-error';

/** A killed run leaves its lock behind, and the next waits this long to be sure of that. */
const STALE_MS = 3000;

/** A live lock is an empty folder that was just touched. Any other would never be found stale. */
function clearOddLock(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  const isOdd =
    !stats.isDirectory() || stats.mtimeMs > Date.now() + STALE_MS || readdirSync(path).length > 0;
  if (isOdd) rmSync(path, { recursive: true, force: true });
}

/** Runs `job` while no other run can write to `out`. */
export async function withFolder<T>(out: string, job: () => Promise<T>): Promise<T> {
  let release: (() => Promise<void>) | undefined;
  try {
    mkdirSync(join(out, 'records'), { recursive: true });
    const lockfilePath = join(out, 'records', 'lock');
    clearOddLock(lockfilePath);
    release = await lock(out, {
      lockfilePath,
      stale: STALE_MS,
      retries: { retries: 35, factor: 1, minTimeout: 200 },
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
